// The local editor's list of commits. It needs no git, and is kept in the history folder.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { Commit } from '@/editor/repository/host';
import { TEXT_FILE } from '@/lib/model/snapshot';
import { isFile, listFiles, writeAtomically } from '../support/files';
import { createHistoryDir, historyDir } from './history-folder';
import { HttpError, keepCopy, readDiskTree, sha1, toDiskPath, type Tree } from './local-files';

/** The new blob hash of each changed file, by its path. A deleted file has null. */
export type Changes = Record<string, string | null>;

export interface LocalCommit extends Commit {
  changes: Changes;
}

const commitsFile = (): string => path.join(historyDir(), 'commits.json');

/** Oldest first. */
export function readCommits(): LocalCommit[] {
  return isFile(commitsFile()) ? JSON.parse(readFileSync(commitsFile(), 'utf8')) : [];
}

export const writeCommits = (commits: LocalCommit[]): Promise<void> =>
  writeAtomically(commitsFile(), JSON.stringify(commits));

/** Adds a commit to the end of the list, and returns its id. */
export function addCommit(commits: LocalCommit[], changes: Changes, message = '', time = Date.now()): string {
  const commit = { parentId: commits.at(-1)?.id, author: '', date: new Date(time).toISOString(), message, changes };
  const id = sha1(JSON.stringify(commit));
  commits.push({ id, ...commit });
  return id;
}

export function treeAt(commits: LocalCommit[], commitId: string): Tree {
  const tree: Tree = new Map();
  for (const { id, changes } of commits) {
    for (const [name, sha] of Object.entries(changes)) {
      if (sha) tree.set(name, sha);
      else tree.delete(name);
    }
    if (id === commitId) return tree;
  }
  throw new HttpError(404, 'There is no such commit.');
}

/** Texts are copied at once. Photos and films are large, so they are copied only when the editor changes them. */
async function listChanges(before: Tree, onDisk: Tree): Promise<Changes> {
  const changes: Changes = {};
  for (const name of before.keys()) {
    if (!onDisk.has(name)) changes[name] = null;
  }
  for (const [name, sha] of onDisk) {
    if (before.get(name) === sha) continue;
    changes[name] = TEXT_FILE.test(name) ? await keepCopy(readFileSync(toDiskPath(name))) : sha;
  }
  return changes;
}

/**
 * Makes the first commits. Release 2.0.0 kept a file's versions in a folder named by the hash of its path,
 * each under the time of its save. Every such time becomes a commit.
 */
async function startHistory(onDisk: Tree): Promise<LocalCommit[]> {
  const withoutVersions = new Map(onDisk);
  const changesByTime = new Map<number, Changes>();
  for (const name of onDisk.keys()) {
    const folder = path.join(historyDir(), sha1(name));
    const times = listFiles(folder).filter((time) => /^\d{1,15}$/.test(time));
    if (times.length > 0) withoutVersions.delete(name);
    for (const time of times) {
      const sha = await keepCopy(readFileSync(path.join(folder, time)));
      changesByTime.set(Number(time), { ...changesByTime.get(Number(time)), [name]: sha });
    }
  }
  const commits: LocalCommit[] = [];
  const times = [...changesByTime.keys()].sort((a, b) => a - b);
  addCommit(commits, await listChanges(new Map(), withoutVersions), '', times[0]);
  for (const time of times) addCommit(commits, changesByTime.get(time) ?? {}, '', time);
  await writeCommits(commits);
  return commits;
}

/** Commits whatever other programs have changed since the last commit, and returns the newest commit's id. */
export async function recordDiskChanges(): Promise<string> {
  const onDisk = readDiskTree();
  let commits = readCommits();
  if (commits.length === 0) {
    createHistoryDir();
    commits = await startHistory(onDisk);
  }
  const headId = commits.at(-1)?.id ?? '';
  const changes = await listChanges(treeAt(commits, headId), onDisk);
  if (Object.keys(changes).length === 0) return headId;
  const id = addCommit(commits, changes);
  await writeCommits(commits);
  return id;
}
