import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { ProblemError } from '@/lib/source/errors';
import { listFiles } from '../support/files';
import { RECORD, parseJson } from './hashes.mjs';
import { PACKED_HISTORY, gitHistory } from './history.mjs';

export type Hashes = Record<string, string | undefined>;

interface ReleaseRecord {
  version: string;
  hashes: Hashes;
}

/** What is known of the release that a site came from. */
export interface Origin {
  version?: string;
  /** Every name that the product has had, with every hash. */
  known: Map<string, Set<string | undefined>>;
  /** The hashes that the site started with: its own record, or else the release that it is most like. */
  baseline(site: Hashes): Hashes;
}

export function readJsonFile<T>(file: string, fix: string): T {
  try {
    return parseJson(readFileSync(file)) as T;
  } catch (error) {
    throw new ProblemError([{ file, cause: `The file cannot be read: ${(error as Error).message}`, fix }]);
  }
}

export function findOrigin(packageRoot: string, site: string): Origin {
  const reinstall = 'Install the package again.';
  const folder = path.join(packageRoot, 'scripts/upgrade/releases');
  const releases = listFiles(folder).map((name) => readJsonFile<ReleaseRecord>(path.join(folder, name), reinstall));
  const [packed, recorded] = [path.join(packageRoot, PACKED_HISTORY), path.join(site, RECORD)];
  const record = existsSync(recorded)
    ? readJsonFile<ReleaseRecord>(recorded, 'Put it back as it was, or move it away.')
    : undefined;

  const known: Origin['known'] = new Map();
  for (const [name, hash] of [
    ...[...releases, ...(record ? [record] : [])].flatMap(({ hashes }) => Object.entries(hashes)),
    ...(existsSync(packed) ? readJsonFile<[string, string][]>(packed, reinstall) : []),
    ...gitHistory(packageRoot),
  ]) {
    known.set(name, (known.get(name) ?? new Set<string | undefined>()).add(hash));
  }

  const baseline = (hashes: Hashes): Hashes => {
    const likeness = (release: ReleaseRecord): number =>
      Object.entries(release.hashes).filter(([name, hash]) => hashes[name] === hash).length;
    return (record ?? releases.toSorted((a, b) => likeness(b) - likeness(a))[0])?.hashes ?? {};
  };
  return { version: record?.version, known, baseline };
}
