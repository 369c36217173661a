import { migrate } from '@/lib/migrations';
import { readSnapshot } from '@/lib/source/read-snapshot';
import type { scratchSite } from './scratch-site';

/** Brings a scratch site's files to the current format, without the rest of an upgrade. */
export function migrateSite(site: ReturnType<typeof scratchSite>): void {
  const before = readSnapshot();
  const after = migrate(before);
  for (const file of [...before.texts.keys(), ...before.undecodable.keys()]) site.remove(file);
  for (const [file, contents] of [...after.texts, ...after.undecodable]) site.write(file, contents);
}
