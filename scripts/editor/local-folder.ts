// Presents the hotel's folders as a git branch. Saving makes no commit, so earlier versions go into a history folder.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { TEXT_FILE, isHotelFile } from '@/lib/model/snapshot';
import { diskPath, fileVersion } from '@/lib/source/folders';
import { readSnapshot } from '@/lib/source/read-snapshot';
import { isFile, listFiles, writeAtomically } from '../support/files';
import { createHistoryDir, historyDir } from './history-folder';

export interface Change {
  operation: 'create' | 'update' | 'delete';
  path: string;
  /** In Base64. */
  content?: string;
  from_path?: string;
  /** The hash of the file when the editor last read it. */
  sha?: string;
}

/** An error that becomes an HTTP response with this status. */
export class HttpError extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

const sha1 = (data: string | Buffer): string => createHash('sha1').update(data).digest('hex');
const hashes = new Map<string, string>();

/** Maps a repository path to the disk. It rejects anything that is not a file in content/, messages/ or public/. */
function toDiskPath(name: string): string {
  if (!isHotelFile(name) || /[\\\0:]|\/\/|\/$|^[^/]*$/.test(name))
    throw new HttpError(403, `${name} is not one of the hotel’s files.`);
  return diskPath(name);
}

/** Returns the git blob hash, which Sveltia uses to recognize an upload that the site already has. */
function getBlobHash(name: string): string {
  const file = toDiskPath(name);
  const version = fileVersion(file) ?? '';
  if (!hashes.has(version)) {
    const data = readFileSync(file);
    hashes.set(version, sha1(Buffer.concat([Buffer.from(`blob ${data.length}\0`), data])));
  }
  return hashes.get(version) as string;
}

export function listTree(): { path: string; type: 'blob'; sha: string; size: number }[] {
  const { texts, files } = readSnapshot();
  const names = [...texts.keys(), ...files].filter((name) => !/[\\:]/.test(name));
  return names.map((name) => ({
    path: name,
    type: 'blob',
    sha: getBlobHash(name),
    size: statSync(toDiskPath(name)).size,
  }));
}

export const getHeadHash = (): string => sha1(JSON.stringify(listTree()));

const versionsDir = (name: string): string => path.join(historyDir(), sha1(name));

/** The times at which a text was saved, the newest first. */
export function listVersions(name: string): number[] {
  return listFiles(versionsDir(name))
    .map(Number)
    .filter(Number.isInteger)
    .sort((a, b) => b - a);
}

function saveVersion(name: string, time: number): void {
  if (!TEXT_FILE.test(name) || !isFile(toDiskPath(name))) return;
  const data = readFileSync(toDiskPath(name));
  const [last] = listVersions(name);
  if (last && readFileAt(name, String(last)).equals(data)) return;
  createHistoryDir();
  mkdirSync(versionsDir(name), { recursive: true });
  writeFileSync(path.join(versionsDir(name), String(time)), data);
}

/** `reference` is the timestamp of a saved version. Any other value reads the current file. */
export function readFileAt(name: string, reference = ''): Buffer {
  const versions = /^\d{13}$/.test(reference) ? listVersions(name) : [];
  const time = versions.find((savedAt) => savedAt <= Number(reference)) ?? versions.at(-1);
  const file = time ? path.join(versionsDir(name), String(time)) : toDiskPath(name);
  if (!isFile(file)) throw new HttpError(404, `There is no ${name}.`);
  return readFileSync(file);
}

/** Applies all changes, or none if any file has changed since the editor read it. */
export async function applyChanges(changes: Change[]): Promise<({ path: string; sha: string } | null)[]> {
  for (const { operation, path: name, from_path: from = name, sha } of changes) {
    const isTaken = (operation === 'create' || from !== name) && existsSync(toDiskPath(name));
    const isStale = operation !== 'create' && (!isFile(toDiskPath(from)) || getBlobHash(from) !== sha);
    if (isTaken || isStale) throw new HttpError(409, `${name} was changed by another program. Open it again.`);
  }
  const now = Date.now();
  for (const { operation, path: name, from_path: from = name, content = '' } of changes) {
    if (operation !== 'create') saveVersion(from, Math.min(now - 1, Math.floor(statSync(toDiskPath(from)).mtimeMs)));
    if (operation !== 'delete') await writeAtomically(toDiskPath(name), Buffer.from(content, 'base64'));
    if (operation === 'delete' || from !== name) rmSync(toDiskPath(from));
    saveVersion(name, now);
  }
  return changes.map(({ operation, path: name }) =>
    operation === 'delete' ? null : { path: name, sha: getBlobHash(name) },
  );
}
