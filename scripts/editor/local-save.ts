// Saves several files so that either all of them change or none does, even if the process is killed.
import { existsSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { isFile, writeAtomically } from '../support/files';
import { historyDir } from './history-folder';
import { HttpError, hashFile, keepCopy, readVersion, toDiskPath } from './local-files';
import { addCommit, readCommits, treeAt, writeCommits, type Changes } from './local-history';

export interface NewFile {
  path: string;
  /** Undefined deletes the file. */
  data: Buffer | undefined;
}

interface Journal {
  baseId: string;
  changes: Changes;
}

/** This file exists only while a save is under way. */
const journalFile = (): string => path.join(historyDir(), 'unfinished-save.json');

async function setFile(name: string, sha: string | null | undefined): Promise<void> {
  if (sha) await writeAtomically(toDiskPath(name), readVersion(name, sha));
  else rmSync(toDiskPath(name), { force: true });
}

/** Puts back the files of a save that was cut off. A file that someone has edited since then is left alone. */
export async function undoUnfinishedSave(): Promise<void> {
  if (!isFile(journalFile())) return;
  const { baseId, changes }: Journal = JSON.parse(readFileSync(journalFile(), 'utf8'));
  const commits = readCommits();
  const wasCommitted = commits.at(-1)?.id !== baseId;
  if (!wasCommitted) {
    const before = treeAt(commits, baseId);
    for (const [name, sha] of Object.entries(changes)) {
      const wasWritten = (hashFile(name) ?? null) === sha;
      if (wasWritten) await setFile(name, before.get(name));
    }
  }
  rmSync(journalFile());
}

/** Commits the files on top of `baseId`, which must be the newest commit, and returns the new commit's id. */
export async function saveFiles(baseId: string, message: string, files: NewFile[]): Promise<string> {
  const commits = readCommits();
  const before = treeAt(commits, baseId);
  const changes: Changes = {};
  for (const { path: name, data } of files) {
    const oldSha = before.get(name);
    // The name may belong to a folder or, on a disk that ignores case, to another file.
    if (!oldSha && existsSync(toDiskPath(name))) throw new HttpError(400, `The name ${name} is taken.`);
    if (oldSha) await keepCopy(readVersion(name, oldSha));
    changes[name] = data ? await keepCopy(data) : null;
  }
  const journal: Journal = { baseId, changes };
  await writeAtomically(journalFile(), JSON.stringify(journal));
  try {
    for (const [name, sha] of Object.entries(changes)) {
      if (hashFile(name) !== before.get(name)) throw new HttpError(409, `${name} was changed by another program.`);
      await setFile(name, sha);
    }
    const id = addCommit(commits, changes, message);
    await writeCommits(commits);
    return id;
  } finally {
    await undoUnfinishedSave();
  }
}
