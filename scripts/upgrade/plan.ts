import { readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { ProblemError } from '@/lib/source/errors';
import { isFile, isWithin, listFiles } from '../support/files';
import { RECORD, hashOf, hashesOf, packageEntries } from './hashes.mjs';
import type { Change } from './journal';
import { findOrigin, readJsonFile, type Hashes } from './origin';
import { LITTER, readRelease } from './release.mjs';

/** What becomes of a product file, or an entry of package.json, that differs from the release's. */
export type Verdict =
  /** As the product shipped it: it is replaced, added or removed. */
  | 'outdated'
  /** The hotel deleted it, and it is put back. */
  | 'deleted'
  /** The hotel changed it and the release did not, so it stays. */
  | 'changed'
  /** Both changed it. */
  | 'conflict'
  /** Never the product's, so it stays. */
  | 'added';

export interface Plan {
  changes: Change[];
  verdicts: Map<string, Verdict>;
}

interface Options {
  packageRoot: string;
  site: string;
  /** Absolute, and left alone even where they lie in a folder of the product's. */
  hotelFolders: string[];
  /** Whether the release wins a conflict. */
  overwrite: boolean;
}

/** The hotel's, even if a package's history holds the very same. */
const SETTINGS_FILE = /^\.env(?!\.example$)/;

type Manifest = Record<string, unknown>;

/** The site's package.json, with the named entries as the release has them. */
function mergedManifest(own: Manifest, release: Manifest, taken: Set<string>): string {
  const [ours, theirs] = [packageEntries(own), packageEntries(release)];
  const merged: Manifest = {};
  for (const name of new Set([...theirs.keys(), ...ours.keys()])) {
    const { keys: [key, inner] = [], value } = (taken.has(name) ? theirs : ours).get(name) ?? {};
    if (key) merged[key] = inner === undefined ? value : { ...(merged[key] as Manifest), [inner]: value };
  }
  return `${JSON.stringify(merged, null, 2)}\n`;
}

/** Works out how a site's product files become the release's. It writes nothing. */
export function planProduct({ packageRoot, site, hotelFolders, overwrite }: Options): Plan {
  const at = (file: string): string => path.join(site, file);
  const release = readRelease(packageRoot);
  const origin = findOrigin(packageRoot, site);
  if (origin.version && origin.version.localeCompare(release.version, 'en', { numeric: true }) > 0) {
    const cause = `The site has release ${origin.version}, and this package is the older ${release.version}.`;
    throw new ProblemError([{ file: RECORD, cause, fix: 'Run the command from a newer package.' }]);
  }

  const isProducts = (name: string): boolean =>
    name !== RECORD &&
    !SETTINGS_FILE.test(name) &&
    !LITTER.test(name) &&
    !hotelFolders.some((folder) => isWithin(at(name), folder));
  const folders = new Set([...release.files.keys()].flatMap((name) => /^[^/]+(?=\/)/.exec(name) ?? []));
  const listed = [...folders].flatMap((folder) => listFiles(at(folder)).map((file) => `${folder}/${file}`));
  // The others by name alone: on a disk that ignores case, an old spelling would find a file of the listed ones.
  const others = [...release.files.keys(), ...origin.known.keys()].filter(
    (name) => !folders.has(name.split('/')[0] ?? ''),
  );
  const present = [...new Set([...listed, ...others])].filter((file) => isFile(at(file)));
  const own: Hashes = Object.fromEntries(present.flatMap((file) => hashesOf(file, readFileSync(at(file)))));
  const baseline = origin.baseline(own);
  const wanted: Hashes = release.hashes;

  const judge = (name: string): Verdict => {
    if (!own[name]) return baseline[name] ? 'deleted' : 'outdated';
    if (origin.known.get(name)?.has(own[name])) return 'outdated';
    if (!baseline[name] && !wanted[name]) return 'added';
    return baseline[name] === wanted[name] ? 'changed' : 'conflict';
  };
  const names = [...new Set([...Object.keys(wanted), ...Object.keys(own)])]
    .filter((name) => own[name] !== wanted[name] && isProducts(name))
    // A package that was packed with its scripts switched off lacks this file, which keeps .env out of git.
    .filter((name) => name !== '.gitignore' || wanted[name])
    .sort();
  const verdicts = new Map(names.map((name) => [name, judge(name)]));
  const taking = ['outdated', 'deleted', ...(overwrite ? ['conflict'] : [])];
  const taken = new Set(names.filter((name) => taking.includes(judge(name))));

  const isEntry = (name: string): boolean => name.startsWith('package.json: ');
  const changes = [...taken]
    .filter((name) => !isEntry(name))
    .map((file): Change => {
      const source = release.files.get(file);
      return source ? { file, contents: readFileSync(source), mode: statSync(source).mode } : { file };
    });
  if ([...taken].some(isEntry)) {
    const manifestIn = (root: string): Manifest => readJsonFile(path.join(root, 'package.json'), 'Mend its JSON.');
    changes.push({ file: 'package.json', contents: mergedManifest(manifestIn(site), manifestIn(packageRoot), taken) });
  }
  if (!isFile(at(RECORD)) || hashOf(readFileSync(at(RECORD))) !== hashOf(release.record)) {
    changes.push({ file: RECORD, contents: release.record });
  }
  return { changes, verdicts };
}
