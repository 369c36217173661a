import { stripComments } from 'jsonc-parser';
import { problem, type Place } from '@/lib/model/problems';
import { FORMAT_VERSION, SITE_FILE, type Snapshot } from '@/lib/model/snapshot';
import { startsWith } from '@/lib/model/values';
import { fromFormat1, type MigrationOptions } from './format-1';

/** Each takes a snapshot in its format, counted from 1, to the next. */
const MIGRATIONS = [fromFormat1];

/** Format 1 had no "formatVersion". It is found without parsing, so that no mistake in the file hides it. */
export function formatOf({ texts, undecodable }: Snapshot): number {
  const version = Number(/["“']formatVersion["”']\s*:\s*"?(\d+)/.exec(stripComments(texts.get(SITE_FILE) ?? ''))?.[1]);
  if (Number.isInteger(version) && version > 1) return version;
  const names = [...texts.keys(), ...undecodable.keys()];
  return !names.includes('content/rooms.json') && names.some((name) => name.startsWith('content/rooms/')) ? 2 : 1;
}

/** A snapshot in the present format. A newer one cannot be read, and comes back empty, with that problem. */
export function migrate(snapshot: Snapshot, options: MigrationOptions = {}): Snapshot {
  const version = formatOf(snapshot);
  if (version <= FORMAT_VERSION)
    return MIGRATIONS.slice(version - 1).reduce((older, step) => step(older, options), snapshot);
  const newer = problem(
    'newerFormat',
    { file: SITE_FILE, path: ['formatVersion'] },
    { version, known: FORMAT_VERSION },
  );
  return { texts: new Map(), undecodable: new Map(), files: [], problems: [newer] };
}

/** Where a place in a migrated snapshot lies in the files that the hotel has. */
export function originOf({ origins = [] }: Snapshot, { file, path, line }: Place): Place {
  const [origin] = origins
    .filter(({ to }) => to.file === file && (path ? startsWith(path, to.path ?? []) : !to.path))
    .sort((a, b) => (b.to.path?.length ?? -1) - (a.to.path?.length ?? -1));
  if (!origin) return { file, path, line };
  const { from, to, lineShift } = origin;
  return {
    file: from.file,
    path: from.path && [...from.path, ...(path?.slice(to.path?.length) ?? [])],
    line: line && lineShift !== undefined ? Math.max(1, line + lineShift) : undefined,
  };
}
