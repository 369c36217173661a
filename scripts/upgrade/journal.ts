// An upgrade is first written down whole, with each file as it is and as it will be. Only then is the site touched,
// by steps that may be repeated. So a run that was killed can be finished, and a finished one can be played backwards.
import { cpSync, existsSync, mkdirSync, readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { ProblemError } from '@/lib/source/errors';
import { isFile, realPath, removeFile } from '../support/files';
import { hashesOf } from './hashes.mjs';

export interface Change {
  /** Relative to the site, with forward slashes. */
  file: string;
  /** Without any, the file is removed. */
  contents?: Buffer | string;
  mode?: number;
}

export const JOURNALS = '.upgrade';

/** While a journal is being played, its folder's name ends in one of these. */
const PLAYS = {
  '.applying': { to: 'after', done: '' },
  '.undoing': { to: 'before', done: '.undone' },
};
type Play = keyof typeof PLAYS;

/** CONTENT_DIR may lie outside the site, and its copy must not. */
function copyPath(journal: string, side: string, file: string): string {
  return path.join(journal, side, file.replace(/(?<=^|\/)\.\.(?=\/)|:/g, '_'));
}

function stateOf(file: string, place: string): string | undefined {
  return isFile(place) ? String(hashesOf(file, readFileSync(place))) : undefined;
}

function filesOf(journal: string): string[] {
  return JSON.parse(readFileSync(path.join(journal, 'files.json'), 'utf8')) as string[];
}

function journals(site: string): string[] {
  const dir = path.join(site, JOURNALS);
  return existsSync(dir)
    ? readdirSync(dir)
        .sort()
        .map((name) => path.join(dir, name))
    : [];
}

/** Work that was done since the journal was written is in neither of its copies, and must not be lost. */
function assertNoEdits(site: string, journal: string): void {
  const edited = filesOf(journal).filter((file) => {
    const state = stateOf(file, path.resolve(site, file));
    return state && ['before', 'after'].every((side) => state !== stateOf(file, copyPath(journal, side, file)));
  });
  const cause = 'This file has been edited since the upgrade, and the edit would be lost.';
  const fix = 'Move it out of the site, and run the command again.';
  if (edited.length > 0) throw new ProblemError(edited.map((file) => ({ file, cause, fix })));
}

function play(site: string, journal: string): string {
  const suffix = path.extname(journal) as Play;
  const { to, done } = PLAYS[suffix];
  const files = filesOf(journal);
  const isWritten = (file: string): boolean => isFile(copyPath(journal, to, file));
  // Removals come first, since a file may give way to a folder.
  for (const file of files) if (!isWritten(file) && isFile(path.resolve(site, file))) removeFile(site, file);
  for (const file of files.filter(isWritten)) {
    const target = realPath(path.resolve(site, file));
    cpSync(copyPath(journal, to, file), `${target}.upgrade-part`);
    renameSync(`${target}.upgrade-part`, target);
  }
  const finished = journal.slice(0, -suffix.length) + done;
  renameSync(journal, finished);
  return finished;
}

export function unfinishedJournal(site: string): string | undefined {
  return journals(site).find((journal) => path.extname(journal) in PLAYS);
}

/** Plays a journal to its end after a kill, and returns its folder. */
export function finish(site: string, journal: string): string {
  assertNoEdits(site, journal);
  return play(site, journal);
}

/** Makes the changes, and returns the folder whose `before` holds the files as they were. */
export function apply(site: string, changes: Change[]): string {
  const draft = path.join(site, JOURNALS, 'draft');
  rmSync(draft, { recursive: true, force: true });
  mkdirSync(draft, { recursive: true });
  writeFileSync(path.join(site, JOURNALS, '.gitignore'), '*\n');
  for (const { file, contents, mode } of changes) {
    const [target, after] = [path.resolve(site, file), copyPath(draft, 'after', file)];
    if (isFile(target)) cpSync(target, copyPath(draft, 'before', file), { dereference: true });
    if (contents === undefined) continue;
    mkdirSync(path.dirname(after), { recursive: true });
    writeFileSync(after, contents, { mode });
  }
  writeFileSync(
    path.join(draft, 'files.json'),
    JSON.stringify(
      changes.map(({ file }) => file),
      null,
      2,
    ),
  );
  const journal = path.join(site, JOURNALS, `${new Date().toISOString().replace(/[:.]/g, '-')}.applying`);
  renameSync(draft, journal);
  return play(site, journal);
}

/** The last upgrade that has not been undone, with its files. */
export function lastUpgrade(site: string): { journal: string; files: string[] } | undefined {
  const journal = journals(site).findLast((name) => /\dZ$/.test(name));
  return journal ? { journal, files: filesOf(journal) } : undefined;
}

export function undo(site: string, journal: string): void {
  assertNoEdits(site, journal);
  renameSync(journal, `${journal}.undoing`);
  play(site, `${journal}.undoing`);
}
