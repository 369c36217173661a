// Plans an upgrade's changes outside the content: package.json, its lock file, the tarball in vendor/ and the workflows.
// A "full copy" is a site that contains the product's source code. A "package site" installs it as a dependency.
import { existsSync, readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { diskPath, displayName } from '@/lib/source/folders';
import type { Lockfile } from '../new/lockfile';
import { PACKAGE_NAME, readProductManifest, type Manifest } from '../new/manifest';
import { VENDOR_DIR } from '../new/package-source';
import { COPIED_FILES, createProjectFiles } from '../new/project-files';
import { isFile, listFiles } from '../support/files';
import { fail, readJson, readText, type FileChange, type UpgradePlan } from './changes';
import {
  extractHotelManifest,
  isFullCopy,
  isUnedited,
  listEditedScripts,
  listProductEntries,
} from './full-copy-migration/full-copy';
import { listBrokenScripts, listOwnFiles } from './full-copy-migration/lost-work';

type ProjectFiles = Map<string, string | Buffer>;

const MANIFEST = 'package.json';
const LOCKFILE = 'package-lock.json';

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
  fail(MANIFEST, cause, 'Run the command of a newer release, or add --undo to go back.');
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

/** A note that lists some names, or no note if there are none. */
function listNote(title: string, names: string[]): string[] {
  return names.length > 0 ? [[title, ...names].join('\n  ')] : [];
}

/** Adds README.md, the workflows and the like, and replaces those that are still as a release wrote them. */
function planStarterFiles(files: ProjectFiles, isPackageSite: boolean): UpgradePlan {
  const changes: FileChange[] = [];
  const edited: string[] = [];
  for (const [file, original] of Object.entries(COPIED_FILES)) {
    const contents = files.get(file);
    const present = readText(file);
    const installed = readText(`node_modules/${PACKAGE_NAME}/${original}`);
    // In a package site, a missing file is one that the hotel chose to delete.
    if (file === '.gitignore' || present === contents || (isPackageSite && present === undefined)) continue;
    if (!existsSync(file) || present === installed || isUnedited(file)) changes.push({ file, contents });
    else if (installed !== contents) edited.push(`${file} (compare node_modules/${PACKAGE_NAME}/${original})`);
  }
  const title = 'These may have your own text, so they stay as they are. The new release has other versions of them:';
  return { changes, moves: [], notes: listNote(title, edited) };
}

/** Makes the site depend on the release that is running. `source` is its git URL or tarball, by default npm's source. */
export async function planProject(source?: string): Promise<UpgradePlan> {
  const manifest = readJson<Manifest>(MANIFEST) ?? {};
  const own = isFullCopy() ? extractHotelManifest(manifest) : manifest;
  // The present lock file keeps the versions of the hotel's own packages.
  const hasPackages = Boolean(own.dependencies ?? own.devDependencies);
  const lockfile = hasPackages ? readJson<Lockfile>(LOCKFILE) : undefined;
  const files = await createProjectFiles({ source, manifest: own, lockfile });
  const starter = planStarterFiles(files, !isFullCopy() && Boolean(manifest.dependencies?.[PACKAGE_NAME]));
  const changes = [...planDependency(files), ...planGitignore(String(files.get('.gitignore'))), ...starter.changes];
  if (!isFullCopy()) return { ...starter, changes };

  const moves = listProductEntries();
  const schemas = planSchemaRemoval();
  const brokenScripts = listBrokenScripts(manifest, JSON.parse(String(files.get(MANIFEST))) as Manifest, moves);
  const notes = [
    'The product is a package from now on, so its folders and files move from the site to the backup. ' +
      'Any changes that you made to the product’s code, and any files that you added to its folders, ' +
      'are in the backup and no longer apply.',
    ...listNote('You added or changed these files, which move to the backup:', listOwnFiles(moves)),
    ...listNote('These scripts of yours call a moved file or a removed script, and will fail:', brokenScripts),
    ...listNote('Your changes to these scripts of the product no longer apply:', listEditedScripts(manifest)),
    ...starter.notes,
  ];
  if (schemas.length > 0) {
    const command = `git rm -r --cached "${displayName(diskPath('content/schemas'))}"`;
    notes.push(`The install writes the schemas. If they are in git, run this before you commit:\n  ${command}`);
  }
  return { changes: [...changes, ...schemas], moves, notes };
}
