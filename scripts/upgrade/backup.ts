// An upgrade first copies each file that it will change into a backup, as it is (`before`) and as it will be (`after`).
// Only then does it touch the site, in steps that are safe to repeat. So an interrupted run can be finished, and a
// finished one can be undone. All paths are relative to the site, which is the working directory.
import {
  copyFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { DiagnosticError } from '@/lib/source/errors';
import { isFile, realPath, removeFile } from '../support/files';
import { readText, type FileChange, type UpgradePlan } from './changes';

export const BACKUPS_DIR = '.upgrade';

const STATES = ['draft', 'applying', 'applied', 'undoing', 'undone'] as const;

/** A folder such as `.upgrade/1-applied`. The state is in its name, so that one atomic rename changes it. */
export interface Backup {
  number: number;
  state: (typeof STATES)[number];
}

/** The backup's plan.json. */
interface SavedPlan {
  changes: Omit<FileChange, 'contents'>[];
  moves: string[];
}

type Side = 'before' | 'after';

export function backupDir({ number, state }: Backup): string {
  return path.join(BACKUPS_DIR, `${number}-${state}`);
}

function copyPath(backup: Backup, side: Side, file: string): string {
  // CONTENT_DIR may be outside the site, or on another Windows drive, but its copy must stay inside the backup.
  const segments = file.split('/').map((segment) => (segment === '..' ? '_' : segment.replace(':', '_')));
  return path.join(backupDir(backup), side, ...segments);
}

/** Unlike existsSync, this also finds a broken symbolic link. */
function exists(file: string): boolean {
  return lstatSync(file, { throwIfNoEntry: false }) !== undefined;
}

function createParentDir(file: string): string {
  mkdirSync(path.dirname(file), { recursive: true });
  return file;
}

function setState(backup: Backup, state: Backup['state']): Backup {
  const next = { ...backup, state };
  renameSync(backupDir(backup), backupDir(next));
  return next;
}

export function readSavedPlan(backup: Backup): SavedPlan {
  return JSON.parse(readFileSync(path.join(backupDir(backup), 'plan.json'), 'utf8')) as SavedPlan;
}

/** The newest backup, without drafts. Release 2.0.0 named its backups by date, so they never match. */
export function findLatestBackup(): Backup | undefined {
  const names = existsSync(BACKUPS_DIR) ? readdirSync(BACKUPS_DIR) : [];
  const backups = names.flatMap((name): Backup[] => {
    const number = Number.parseInt(name);
    const state = STATES.find((candidate) => name === `${number}-${candidate}`);
    return state && state !== 'draft' ? [{ number, state }] : [];
  });
  return backups.sort((a, b) => a.number - b.number).at(-1);
}

/** A file that matches neither of its copies has been edited since the backup was made. */
function assertNoEdits(backup: Backup): void {
  const { changes, moves } = readSavedPlan(backup);
  const edited = changes
    .filter(({ isGenerated }) => !isGenerated)
    .map(({ file }) => file)
    .filter((file) => {
      const copies = [copyPath(backup, 'before', file), copyPath(backup, 'after', file)];
      return isFile(file) && !copies.map(readText).includes(readText(file));
    });
  const recreated = moves.filter((name) => exists(name) && exists(copyPath(backup, 'before', name)));

  const cause = 'This was edited or added after the upgrade began, and would be lost.';
  const fix = 'Move it out of the site, and run the command again. Nothing was changed.';
  const diagnostics = [...edited, ...recreated].map((file) => ({ file, cause, fix }));
  if (diagnostics.length > 0) throw new DiagnosticError(diagnostics);
}

/** Makes each changed file of the site equal to its copy on one side, and removes it if that side has no copy. */
function restoreFiles(backup: Backup, side: Side): void {
  const files = readSavedPlan(backup).changes.map(({ file }) => file);
  const hasCopy = (file: string): boolean => isFile(copyPath(backup, side, file));
  const tempPath = (file: string): string => `${realPath(path.resolve(file))}.upgrading`;

  for (const file of files.filter((name) => !hasCopy(name))) {
    rmSync(tempPath(file), { force: true });
    removeFile('', file);
  }
  for (const file of files.filter(hasCopy)) {
    // The backup may be on another disk, and only a rename within one disk is atomic.
    copyFileSync(copyPath(backup, side, file), createParentDir(tempPath(file)));
    renameSync(tempPath(file), realPath(path.resolve(file)));
  }
}

/** A text that replaces a file with CRLF line ends gets them too, so that git shows only the lines that changed. */
function keepLineEnds(file: string, contents: string | Uint8Array): string | Uint8Array {
  const needsCrlf = typeof contents === 'string' && isFile(file) && readFileSync(file).includes('\r\n');
  return needsCrlf ? contents.replace(/\r?\n/g, '\r\n') : contents;
}

/** Saves a plan with copies of its files. The site itself is not changed yet. */
export function createBackup({ changes, moves }: UpgradePlan): Backup {
  const draft: Backup = { number: (findLatestBackup()?.number ?? 0) + 1, state: 'draft' };
  rmSync(backupDir(draft), { recursive: true, force: true });
  mkdirSync(backupDir(draft), { recursive: true });
  writeFileSync(path.join(backupDir(draft), '.gitignore'), '*\n');
  for (const { file, contents } of changes) {
    if (isFile(file)) copyFileSync(file, createParentDir(copyPath(draft, 'before', file)));
    if (contents === undefined) continue;
    writeFileSync(createParentDir(copyPath(draft, 'after', file)), keepLineEnds(file, contents));
  }
  const saved: SavedPlan = { changes: changes.map(({ file, isGenerated }) => ({ file, isGenerated })), moves };
  writeFileSync(path.join(backupDir(draft), 'plan.json'), JSON.stringify(saved, null, 2));
  return setState(draft, 'applying');
}

/** Carries out the plan of a backup that is new, or whose upgrade was interrupted. */
export function applyBackup(backup: Backup): Backup {
  assertNoEdits(backup);
  restoreFiles(backup, 'after');
  for (const name of readSavedPlan(backup).moves.filter(exists)) {
    renameSync(name, createParentDir(copyPath(backup, 'before', name)));
  }
  return setState(backup, 'applied');
}

/** Puts the site back as it was before an upgrade, whether that was finished or not, and deletes the backup. */
export function undoBackup(backup: Backup): void {
  if (backup.state !== 'undone') {
    assertNoEdits(backup);
    const undoing = setState(backup, 'undoing');
    for (const name of readSavedPlan(undoing).moves) {
      const copy = copyPath(undoing, 'before', name);
      if (exists(copy)) renameSync(copy, createParentDir(name));
    }
    restoreFiles(undoing, 'before');
    setState(undoing, 'undone');
  }
  const isOnlyBackup = readdirSync(BACKUPS_DIR).length === 1;
  rmSync(isOnlyBackup ? BACKUPS_DIR : backupDir({ ...backup, state: 'undone' }), { recursive: true });
}
