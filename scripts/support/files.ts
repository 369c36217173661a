import { randomUUID } from 'node:crypto';
import {
  existsSync,
  lstatSync,
  readFileSync,
  readdirSync,
  readlinkSync,
  realpathSync,
  rmSync,
  rmdirSync,
  statSync,
} from 'node:fs';
import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';

/** Writes a file atomically, so that an interrupted process never leaves half of it. */
export async function writeAtomically(file: string, data: string | Uint8Array): Promise<void> {
  const target = realPath(path.resolve(file));
  // A rename cannot cross disks, so the temporary file is next to its target. The dot hides it from content reads.
  const tempFile = path.join(path.dirname(target), `.${randomUUID()}.part`);
  await mkdir(path.dirname(target), { recursive: true });
  try {
    await writeFile(tempFile, data);
    await rename(tempFile, target);
  } finally {
    await rm(tempFile, { force: true });
  }
}

/** Every file below a folder, relative to it and with forward slashes, sorted. */
export function listFiles(dir: string): string[] {
  if (!existsSync(dir)) return [];
  return readdirSync(dir, { recursive: true, withFileTypes: true })
    .filter((entry) => !entry.isDirectory())
    .map((entry) => path.relative(dir, path.join(entry.parentPath, entry.name)).replaceAll(path.sep, '/'))
    .sort();
}

/** Resolves symbolic links like `realpath`, but also for a path that does not exist yet. */
export function realPath(file: string): string {
  if (existsSync(file)) return realpathSync.native(file);
  const parent = realPath(path.dirname(file));
  const resolved = path.join(parent, path.basename(file));
  const isLink = existsSync(`${parent}/.`) && lstatSync(resolved, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? realPath(path.resolve(parent, readlinkSync(resolved))) : resolved;
}

/** Whether a path is the folder itself or is inside it. */
export function isWithin(file: string, folder: string): boolean {
  const relative = path.relative(folder, file);
  return relative.split(path.sep)[0] !== '..' && !path.isAbsolute(relative);
}

export function isFile(file: string): boolean {
  return existsSync(file) && statSync(file).isFile();
}

export function hasSameBytes(a: string, b: string): boolean {
  return isFile(a) && isFile(b) && readFileSync(a).equals(readFileSync(b));
}

/** Removes a file, and the folders below `root` that this leaves empty. */
export function removeFile(root: string, file: string): void {
  rmSync(path.join(root, file), { force: true });
  for (let dir = path.dirname(file); !['.', '..'].includes(path.basename(dir)); dir = path.dirname(dir)) {
    const folder = path.join(root, dir);
    if (lstatSync(folder, { throwIfNoEntry: false })?.isDirectory() && readdirSync(folder).length === 0)
      rmdirSync(folder);
  }
}
