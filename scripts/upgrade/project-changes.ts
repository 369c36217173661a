// The changes to the files around the content: package.json, its lock file, the package file, the workflows and so on.
import { existsSync, readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { DiagnosticError } from '@/lib/source/errors';
import { diskPath, displayName } from '@/lib/source/folders';
import type { Lockfile } from '../new/lockfile';
import { PACKAGE_NAME, readProductManifest, type Manifest } from '../new/manifest';
import { VENDOR_DIR } from '../new/package-source';
import { createProjectFiles } from '../new/project-files';
import { isFile, listFiles } from '../support/files';
import { readText, type FileChange, type UpgradePlan } from './changes';
import { extractHotelManifest, isFullCopy, isUnedited, listEditedScripts, listProductEntries } from './full-copy';

type ProjectFiles = Map<string, string | Buffer>;

const MANIFEST = 'package.json';
const LOCKFILE = 'package-lock.json';

function readJson<Value>(file: string): Value | undefined {
  const text = readText(file);
  try {
    // Trimming removes a byte order mark.
    return text === undefined ? undefined : (JSON.parse(text.trim()) as Value);
  } catch (error) {
    const cause = `The file is not valid JSON: ${(error as Error).message}`;
    throw new DiagnosticError([{ file, cause, fix: 'Fix it, or restore it from git. Nothing was changed.' }]);
  }
}

/** The release that the site is on, if it says so. */
function findSiteVersion(): string | undefined {
  if (!isFullCopy()) return readJson<Lockfile>(LOCKFILE)?.packages?.[`node_modules/${PACKAGE_NAME}`]?.version;
  // A hotel that gave the project its own name may number it too.
  const manifest = readJson<Manifest>(MANIFEST);
  return manifest?.name === PACKAGE_NAME ? manifest.version : undefined;
}

export function assertNoDowngrade(): void {
  const siteVersion = findSiteVersion();
  const { version = '' } = readProductManifest();
  if (!siteVersion || siteVersion.localeCompare(version, 'en', { numeric: true }) <= 0) return;
  const cause = `The site is on release ${siteVersion}, and this command is from the older ${version}.`;
  const fix = 'Run the command of a newer release, or add --undo to go back. Nothing was changed.';
  throw new DiagnosticError([{ file: MANIFEST, cause, fix }]);
}

function isPackageFile(file: string): boolean {
  return file.startsWith(`${VENDOR_DIR}/${PACKAGE_NAME}-`) && file.endsWith('.tgz');
}

/** package.json, the lock file and the package file change together, or not at all. */
function planDependency(files: ProjectFiles): FileChange[] {
  const manifest = String(files.get(MANIFEST));
  const newPackages = [...files]
    .filter(([file]) => isPackageFile(file))
    .filter(([file, contents]) => !isFile(file) || !readFileSync(file).equals(Buffer.from(contents)))
    .map(([file, contents]) => ({ file, contents }));
  const isSameManifest = isDeepStrictEqual(readJson(MANIFEST), JSON.parse(manifest));
  if (isSameManifest && newPackages.length === 0 && isFile(LOCKFILE)) return [];

  const oldPackages = listFiles(VENDOR_DIR)
    .map((name) => `${VENDOR_DIR}/${name}`)
    .filter((file) => isPackageFile(file) && !files.has(file));
  return [
    { file: MANIFEST, contents: manifest },
    { file: LOCKFILE, contents: files.get(LOCKFILE), isGenerated: true },
    ...newPackages,
    ...oldPackages.map((file) => ({ file })),
  ];
}

/** Lines are only added, so that nothing which git has ignored so far gets committed. */
function planGitignore(template: string): FileChange[] {
  const present = readText('.gitignore');
  if (present === undefined) return [{ file: '.gitignore', contents: template }];
  const lines = present.split('\n');
  const wanted = template.trimEnd().split('\n');
  // A full copy ignores package files, but a fresh clone cannot install without this one.
  if (lines.includes('*.tgz')) wanted.push(`!/${VENDOR_DIR}/${PACKAGE_NAME}-*.tgz`);
  const missing = wanted.filter((line) => !lines.includes(line));
  if (missing.length === 0) return [];
  return [{ file: '.gitignore', contents: `${present.trimEnd()}\n${missing.join('\n')}\n` }];
}

/** A full copy has the schemas in git. In a package site, `npm install` writes them. */
function planSchemaRemoval(): FileChange[] {
  return listFiles(diskPath('content/schemas'))
    .filter((name) => name.endsWith('.schema.json'))
    .map((name) => ({ file: displayName(diskPath(`content/schemas/${name}`)), isGenerated: true }));
}

/** Adds README.md, the workflows and the like, and replaces those that are still as a release wrote them. */
function planStarterFiles(files: ProjectFiles): Omit<UpgradePlan, 'moves'> {
  const outdated = [...files]
    .filter(([file]) => ![MANIFEST, LOCKFILE, '.gitignore'].includes(file) && !isPackageFile(file))
    .filter(([file, contents]) => readText(file) !== contents)
    .map(([file, contents]) => ({ file, contents }));
  const edited = outdated.map(({ file }) => file).filter((file) => existsSync(file) && !isUnedited(file));
  const note = `These have your own text, so they stay as they are: ${edited.join(', ')}.`;
  return { changes: outdated.filter(({ file }) => !edited.includes(file)), notes: edited.length > 0 ? [note] : [] };
}

/** Makes the site depend on the running package. `source` says where that is, in place of where npm found it. */
export async function planProject(source?: string): Promise<UpgradePlan> {
  const manifest = readJson<Manifest>(MANIFEST) ?? {};
  const own = isFullCopy() ? extractHotelManifest(manifest) : manifest;
  // The present lock file keeps the versions of the hotel's own packages.
  const hasPackages = Boolean(own.dependencies ?? own.devDependencies);
  const lockfile = hasPackages ? readJson<Lockfile>(LOCKFILE) : undefined;
  const files = await createProjectFiles({ source, manifest: own, lockfile });
  const changes = [...planDependency(files), ...planGitignore(String(files.get('.gitignore')))];
  // In a package site all other files are the hotel's, and so is the choice to delete one.
  if (!isFullCopy() && manifest.dependencies?.[PACKAGE_NAME]) return { changes, moves: [], notes: [] };

  const starter = planStarterFiles(files);
  changes.push(...starter.changes);
  if (!isFullCopy()) return { changes, moves: [], notes: starter.notes };

  const notes = [
    'The product is a package from now on, so its folders and files move from the site to the backup. ' +
      'Any changes that you made to the product’s code, and any files that you added to its folders, ' +
      'are in the backup and no longer apply.',
    ...starter.notes,
    ...listEditedScripts(manifest).map((name) => `Your change to the product’s script "${name}" no longer applies.`),
  ];
  return { changes: [...changes, ...planSchemaRemoval()], moves: listProductEntries(), notes };
}
