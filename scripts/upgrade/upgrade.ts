// `karcam-site upgrade`: makes a site depend on the running package, and migrates the hotel's files.
import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import nextEnv from '@next/env';
import { diskPath } from '@/lib/source/folders';
import { productPath } from '@/lib/source/product-root';
import { PACKAGE_NAME } from '../new/manifest';
import { realPath } from '../support/files';
import { withProgress } from '../support/progress';
import {
  BACKUPS_DIR,
  applyBackup,
  backupDir,
  createBackup,
  findLatestBackup,
  readSavedPlan,
  undoBackup,
  type Backup,
} from './backup';
import { fail, printList, printPlan, type UpgradePlan } from './changes';
import { planHistoryMove, planMigration } from './content-changes';
import { planExportList } from './full-copy-migration/first-export';
import { isFullCopy } from './full-copy-migration/full-copy';
import { assertNoDowngrade, planProject } from './project-changes';

export interface UpgradeOptions {
  dryRun?: boolean;
  undo?: boolean;
  /** The package file or git URL to depend on. By default, where the running package came from. */
  source?: string;
}

function assertIsSite(folder: string): void {
  if (existsSync(diskPath('content/site.json')) || existsSync(diskPath('content/hotel.json'))) return;
  const fix = 'Name the folder that has content/ in it, or whose .env sets CONTENT_DIR.';
  fail(folder, 'This is not the folder of a site.', fix);
}

/** An interrupted run of release 2.0.0's command leaves the content half in one format and half in another. */
function assertNoInterruptedOldUpgrade(): void {
  const names = existsSync(BACKUPS_DIR) ? readdirSync(BACKUPS_DIR) : [];
  const interrupted = names.find((name) => name.endsWith('.applying') || name.endsWith('.undoing'));
  if (!interrupted) return;
  const cause = 'An upgrade by release 2.0.0 was interrupted.';
  fail(`${BACKUPS_DIR}/${interrupted}`, cause, 'Run that release’s command again to finish it.');
}

/** Whether the running command is the site's own: its installed package, or the checkout that the site is. */
function isSitesOwnCommand(): boolean {
  const ownRoots = [path.resolve(), path.resolve('node_modules', PACKAGE_NAME)];
  return ownRoots.map(realPath).includes(realPath(productPath()));
}

async function planUpgrade(source?: string): Promise<UpgradePlan> {
  const changes = [...planMigration(), ...planHistoryMove(), ...planExportList()];
  if (isSitesOwnCommand()) {
    const note =
      'This is the folder’s own command, so it migrates only the content. ' +
      'To turn a full copy into a package site, run the command from a package: see docs/hotel/upgrading.md.';
    return { changes, moves: [], notes: isFullCopy() ? [note] : [] };
  }
  const project = await withProgress('Pinning the package', () => planProject(source));
  return { ...project, changes: [...project.changes, ...changes] };
}

/** Returns the backup if what it finished was an upgrade, and not an undo. */
function finishInterruptedRun(backup: Backup): Backup | undefined {
  console.log('Finishing an earlier run that was interrupted.');
  if (backup.state === 'applying') return applyBackup(backup);
  undoBackup(backup);
  return undefined;
}

async function runUpgrade(folder: string, { dryRun = false, source }: UpgradeOptions): Promise<void> {
  assertIsSite(folder);
  assertNoInterruptedOldUpgrade();
  let backup: Backup | undefined;
  const latest = findLatestBackup();
  if (latest && latest.state !== 'applied') {
    if (dryRun) return console.log('An earlier run was interrupted. Run the command without --dry-run to finish it.');
    backup = finishInterruptedRun(latest);
  }

  assertNoDowngrade();
  const plan = await planUpgrade(source);
  if (plan.changes.length > 0 || plan.moves.length > 0) {
    printPlan(plan, dryRun);
    if (dryRun) return console.log('This was a dry run. Nothing was changed.');
    backup = applyBackup(createBackup(plan));
  }
  if (!backup) return console.log('The site is up to date. Nothing was changed.');
  const before = path.join(folder, backupDir(backup), 'before');
  console.log(`The site is upgraded. The backup is in ${before}, which git ignores; --undo restores it.`);
  const needsInstall = readSavedPlan(backup).changes.some(({ file }) => file === 'package.json');
  console.log(`Next, run this in the site’s folder:\n\n  ${needsInstall ? 'npm install && ' : ''}npm start`);
}

function runUndo(folder: string, { dryRun }: UpgradeOptions): void {
  const backup = findLatestBackup();
  if (!backup) {
    const fix = 'Go back with git. A backup that release 2.0.0 made is restored by that release’s command.';
    fail(folder, 'There is no upgrade to undo.', fix);
  }
  if (!dryRun) {
    undoBackup(backup);
    return console.log('The last upgrade is undone. Next, run "npm install" in the site’s folder.');
  }
  if (backup.state !== 'undone') {
    const { changes, moves } = readSavedPlan(backup);
    printList('To restore as before the last upgrade:', [...changes.map(({ file }) => file), ...moves]);
  }
  console.log('This was a dry run. Nothing was changed.');
}

export async function upgrade(folder: string, options: UpgradeOptions = {}): Promise<void> {
  if (!existsSync(`${folder}/.`)) fail(folder, 'There is no such folder.', 'Name the folder of the site.');
  // A package file's path is relative to where the command was typed.
  const source = options.source && existsSync(options.source) ? path.resolve(options.source) : options.source;
  process.chdir(folder);
  nextEnv.loadEnvConfig(process.cwd());
  if (options.undo) runUndo(folder, options);
  else await runUpgrade(folder, { ...options, source });
}
