import { constants, existsSync, readdirSync, statSync } from 'node:fs';
import { copyFile, mkdir, rename, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { EXPORT_LIST } from '@/lib/hosts';
import { HASHED_FOLDERS } from '@/lib/hosts/caching';
import { fail } from '@/lib/source/errors';
import { displayName } from '@/lib/source/folders';
import { listFiles, realPath, removeFile, hasSameBytes } from '../support/files';
import { builtFiles, exportList, isExport } from './export-list';
import { INCOMING_DIR } from './staging';

/** Files that git, a host or the operating system may put into an otherwise empty folder. */
const HARMLESS_FILE = /^(\..*|CNAME|README(\.md)?|LICENSE|lost\+found|Thumbs\.db)$/;

/** Everything in the folder goes online with the site, so it must be an earlier export or a new folder. */
export function assertExportFolder(outDir: string): void {
  if (!existsSync(outDir) || isExport(outDir)) return;
  const fix = 'Set OUT_DIR to a new folder. Nothing was changed.';
  if (!statSync(outDir).isDirectory()) fail(displayName(outDir), 'This is a file, and the site needs a folder.', fix);
  const other = readdirSync(outDir).find((name) => !HARMLESS_FILE.test(name));
  if (!other) return;
  fail(displayName(outDir), `This folder contains other files, such as "${other}", and is not an earlier export.`, fix);
}

/** Returns a path and its parent folders: `a`, `a/b` and `a/b/c` for `a/b/c`. */
function withFolders(file: string): string[] {
  return file.split('/').map((_, index, parts) => parts.slice(0, index + 1).join('/'));
}

/** Returns a test for whether a path conflicts with one of these files or their folders, ignoring letter case. */
function collidesWith(files: string[]): (file: string) => boolean {
  const names = new Set(files.map((file) => file.toLowerCase()));
  const paths = new Set([...names].flatMap(withFolders));
  return (file) => paths.has(file.toLowerCase()) || withFolders(file.toLowerCase()).some((name) => names.has(name));
}

/**
 * Syncs the export folder with a finished build. Files that no build wrote are left alone, and returned.
 * New files are first copied to the folder's own disk, so that the site then changes by renames, which need no space.
 */
export async function syncExport(staging: string, outDir: string): Promise<string[]> {
  assertExportFolder(outDir);
  const root = realPath(outDir);
  const at = (...parts: string[]): string => path.join(root, ...parts);
  const incoming = (file: string): string => at(INCOMING_DIR, 'site', file);
  await rm(at(INCOMING_DIR), { recursive: true, force: true });

  const files = listFiles(staging);
  const next = new Set(files);
  const present = listFiles(root).filter((file) => file !== EXPORT_LIST);
  const built = new Set(builtFiles(root, present));
  const unchanged = new Set(
    present.filter((file) => next.has(file) && hasSameBytes(at(file), path.join(staging, file))),
  );
  const others = present.filter((file) => !built.has(file) && !unchanged.has(file));
  const collides = collidesWith(files);
  const inTheWay = others.find(collides);
  if (inTheWay) {
    const cause = 'No build wrote this file, and the site now needs its name.';
    fail(displayName(path.join(outDir, inTheWay)), cause, 'Move it elsewhere. Nothing was changed.');
  }

  // Hashed files move first, so that a page never references a script or picture that is not there yet.
  const rank = (file: string): number => (HASHED_FOLDERS.some((folder) => `/${file}`.startsWith(folder)) ? 0 : 1);
  const changed = files.filter((file) => !unchanged.has(file)).sort((a, b) => rank(a) - rank(b));
  const stale = [...built].filter((file) => !next.has(file));
  try {
    await mkdir(at(INCOMING_DIR), { recursive: true });
    await writeFile(at(INCOMING_DIR, 'both'), exportList([...built, ...files]));
    await writeFile(at(INCOMING_DIR, 'next'), exportList(files));
    for (const file of changed) {
      await mkdir(path.dirname(incoming(file)), { recursive: true });
      await copyFile(path.join(staging, file), incoming(file), constants.COPYFILE_FICLONE);
    }
  } catch (error) {
    await rm(at(INCOMING_DIR), { recursive: true, force: true });
    const cause = `The new site could not be written here, so the last one stays. ${(error as Error).message}`;
    fail(displayName(outDir), cause, 'See that the disk has room and may be written to, and build again.');
  }

  // While files move, the list has the old and the new ones, so that a killed build can be cleaned up by the next.
  await rename(at(INCOMING_DIR, 'both'), at(EXPORT_LIST));
  for (const file of stale.filter(collides)) removeFile(root, file);
  for (const file of changed) {
    // A new folder is moved as a whole when its first file comes up.
    const move = withFolders(file).find((name) => !existsSync(at(name))) ?? file;
    if (existsSync(incoming(move))) await rename(incoming(move), at(move));
  }
  for (const file of stale.filter((name) => !collides(name))) removeFile(root, file);
  await rename(at(INCOMING_DIR, 'next'), at(EXPORT_LIST));
  await Promise.all([at(INCOMING_DIR), staging].map((dir) => rm(dir, { recursive: true })));
  return others;
}
