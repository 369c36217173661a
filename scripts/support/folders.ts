import path from 'node:path';
import { ProblemError, type WordedProblem } from '@/lib/source/errors';
import { displayName } from '@/lib/source/folders';
import { WORK_COPY_DIR } from '@/lib/source/product-root';
import type { Settings } from '@/lib/source/settings';
import manifest from '../../package.json';
import { isWithin, realPath } from './files';

const GENERATED = ['.git', '.upgrade', 'node_modules', '.next', '.cache/export', '.cache/cli', WORK_COPY_DIR];
const PROJECT = [...manifest.files, 'docs', 'e2e', 'vendor', ...GENERATED];
/** Where hosts keep a cache between builds. */
const HOST_CACHES = ['node_modules/.cache', '.next/cache'];

const within = (file: string, folder: string): boolean =>
  isWithin(realPath(path.resolve(file)), realPath(path.resolve(folder)));

/** The folders that commands write to must lie apart from the hotel's, the product's and each other. */
export function assertSeparateFolders({ contentDir, messagesDir, cacheDir, outDir }: Settings): void {
  const kept = [contentDir, messagesDir, ...PROJECT];
  const cacheParts = ['photos', 'editor'].map((name) => path.join(cacheDir, name));
  // The usual cache folder also holds the export in the making and the tests' sites.
  const cache = cacheDir === path.resolve('.cache') ? cacheParts : [cacheDir];
  const onHostCache = HOST_CACHES.some((folder) => within(cacheDir, folder));

  const check = (place: string, own: string[], others: string[], usual: string): WordedProblem[] => {
    const other = others.find((folder) => own.some((dir) => within(dir, folder) || within(folder, dir)));
    if (!other) return [];
    const cause = `This folder overlaps "${displayName(other)}", where a build's files do not belong.`;
    return [{ file: '.env (or the environment)', place, cause, fix: `Name a folder of its own, such as ${usual}.` }];
  };
  const problems = [
    ...check('CACHE_DIR', cache, onHostCache ? [contentDir, messagesDir] : kept, '.cache'),
    ...check('OUT_DIR', [outDir], [...kept, ...cacheParts], 'out'),
  ];
  if (problems.length > 0) throw new ProblemError(problems);
}
