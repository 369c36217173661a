// Reads the hotel's files by their git blob hashes, and keeps copies of them in the history folder.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { isHotelFile } from '@/lib/model/snapshot';
import { diskPath, fileVersion } from '@/lib/source/folders';
import { readSnapshot } from '@/lib/source/read-snapshot';
import { isFile, writeAtomically } from '../support/files';
import { historyDir } from './history-folder';

/** Each file's blob hash, by its path. */
export type Tree = Map<string, string>;

/** An error that becomes an HTTP response with this status. */
export class HttpError extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

export const sha1 = (data: string | Buffer): string => createHash('sha1').update(data).digest('hex');

const hashBlob = (data: Buffer): string => sha1(Buffer.concat([Buffer.from(`blob ${data.length}\0`), data]));

const isAllowedName = (name: string): boolean => isHotelFile(name) && !/[\\\0:]|\/\/|\/$|^[^/]*$/.test(name);

/** Maps a repository path to the disk. It rejects anything that is not a file in content/, messages/ or public/. */
export function toDiskPath(name: string): string {
  if (!isAllowedName(name)) throw new HttpError(403, `${name} is not one of the hotel’s files.`);
  return diskPath(name);
}

const hashesByVersion = new Map<string, string>();

/** The blob hash of a file as it is now. Undefined if there is no such file. */
export function hashFile(name: string): string | undefined {
  const file = toDiskPath(name);
  const version = fileVersion(file);
  if (!version || !isFile(file)) return undefined;
  if (!hashesByVersion.has(version)) hashesByVersion.set(version, hashBlob(readFileSync(file)));
  return hashesByVersion.get(version);
}

export function readDiskTree(): Tree {
  const { texts, undecodable, files, diagnostics } = readSnapshot();
  const tooLarge = diagnostics.filter(({ code }) => code === 'tooLarge').map(({ file }) => file);
  const tree: Tree = new Map();
  for (const name of [...texts.keys(), ...undecodable.keys(), ...tooLarge, ...files].filter(isAllowedName)) {
    const sha = hashFile(name);
    if (sha) tree.set(name, sha);
  }
  return tree;
}

function copyPath(sha: string): string {
  if (!/^[\da-f]{40}$/.test(sha)) throw new HttpError(400, 'This is not a file’s hash.');
  return path.join(historyDir(), 'files', sha);
}

/** Keeps these bytes in the history folder, and returns their hash. */
export async function keepCopy(data: Buffer): Promise<string> {
  const sha = hashBlob(data);
  if (!isFile(copyPath(sha))) await writeAtomically(copyPath(sha), data);
  return sha;
}

/** Where one version of a file is on the disk. A photo that another program deleted has no copy, and so no place. */
export function findVersion(name: string, sha: string): string | undefined {
  if (hashFile(name) === sha) return toDiskPath(name);
  return isFile(copyPath(sha)) ? copyPath(sha) : undefined;
}

export function readVersion(name: string, sha: string): Buffer {
  const file = findVersion(name, sha);
  if (!file) throw new HttpError(404, `This version of ${name} was not kept.`);
  return readFileSync(file);
}
