import path from 'node:path';
import { DiagnosticError, type FormattedDiagnostic } from '@/lib/source/errors';
import { displayName } from '@/lib/source/folders';
import { WORK_COPY_DIR } from '@/lib/source/product-root';
import type { Settings } from '@/lib/source/settings';
import manifest from '../../package.json';
import { isWithin, realPath } from './files';

const GENERATED = ['.git', '.upgrade', 'node_modules', '.next', '.cache/export', '.cache/cli', WORK_COPY_DIR];
const PROJECT = [...manifest.files, 'e2e', 'vendor', ...GENERATED];
/** Where hosts keep a cache between builds. */
const HOST_CACHES = ['node_modules/.cache', '.next/cache'];

const isInside = (file: string, folder: string): boolean =>
  isWithin(realPath(path.resolve(file)), realPath(path.resolve(folder)));

export const foldersOverlap = (a: string, b: string): boolean => isInside(a, b) || isInside(b, a);

/** The folders that commands write to must not overlap the hotel's folders, the product's, or each other. */
export function assertSeparateFolders({ contentDir, messagesDir, cacheDir, outDir }: Settings): void {
  const protectedFolders = [contentDir, messagesDir, ...PROJECT];
  const cacheSubfolders = ['photos', 'editor'].map((name) => path.join(cacheDir, name));
  // The default cache folder also contains the staged export and the test sites.
  const cache = cacheDir === path.resolve('.cache') ? cacheSubfolders : [cacheDir];
  const isInHostCache = HOST_CACHES.some((folder) => isInside(cacheDir, folder));

  const check = (place: string, outputFolders: string[], others: string[], example: string): FormattedDiagnostic[] => {
    const other = others.find((folder) => outputFolders.some((dir) => foldersOverlap(dir, folder)));
    if (!other) return [];
    const cause = `This folder overlaps "${displayName(other)}", where a build's files do not belong.`;
    return [{ file: '.env (or the environment)', place, cause, fix: `Name a folder of its own, such as ${example}.` }];
  };
  const diagnostics = [
    ...check('CACHE_DIR', cache, isInHostCache ? [contentDir, messagesDir] : protectedFolders, '.cache'),
    ...check('OUT_DIR', [outDir], [...protectedFolders, ...cacheSubfolders], 'out'),
  ];
  if (diagnostics.length > 0) throw new DiagnosticError(diagnostics);
}
