// Makes a site's package-lock.json, with the versions that this release was tested with.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fail } from '@/lib/source/errors';
import { productPath } from '@/lib/source/product-root';
import { writeAtomically } from '../support/files';
import { runNpm } from '../support/npm';
import { withTempDir } from '../support/temp-dir';
import { PACKAGE_NAME, readProductManifest, type Manifest } from './manifest';
import type { PinnedPackage } from './package-source';

export interface Lockfile {
  /** By their paths, such as `node_modules/next`. The project itself has the empty path. */
  packages: Record<string, { version?: string; resolved?: string; [field: string]: unknown }>;
}

const PRODUCT_ENTRY = `node_modules/${PACKAGE_NAME}`;

/**
 * npm never packs package-lock.json, so prepare.mjs puts a copy in the package. A package that was packed with
 * `--ignore-scripts` has no copy, and npm then chooses the versions of the indirect dependencies.
 */
function readTestedPackages(): Lockfile['packages'] {
  const file = [productPath('package-lock.json'), productPath('tested-lock.json')].find((name) => existsSync(name));
  return file ? (JSON.parse(readFileSync(file, 'utf8')) as Lockfile).packages : {};
}

/** What npm starts from. It drops the packages that the site does not need, and adds those that are missing. */
function draftLockfile(pinned: PinnedPackage, previous?: Lockfile): object {
  const packages = new Map(Object.entries({ ...previous?.packages, ...readTestedPackages() }));
  packages.set('', {});
  const { version, dependencies, devDependencies = {}, bin, engines } = readProductManifest();
  // npm 10 would keep Playwright, which is an optional peer dependency of Next.
  for (const name of Object.keys(devDependencies)) {
    if (packages.get(`node_modules/${name}`)?.devOptional) packages.delete(`node_modules/${name}`);
  }
  // With an entry for a git URL, npm does not clone the repository, which may need credentials.
  if (pinned.file) packages.delete(PRODUCT_ENTRY);
  else packages.set(PRODUCT_ENTRY, { version, resolved: pinned.spec, dependencies, bin, engines });
  return { lockfileVersion: 3, packages: Object.fromEntries(packages) };
}

/** `previous` is the site's present lock file, from which the hotel's own dependencies keep their versions. */
export async function createLockfile(
  manifest: Manifest,
  pinned: PinnedPackage,
  previous?: Lockfile,
): Promise<Lockfile> {
  const lockfile = await withTempDir(async (dir) => {
    const file = path.join(dir, 'package-lock.json');
    writeFileSync(file, JSON.stringify(draftLockfile(pinned, previous)));
    writeFileSync(path.join(dir, 'package.json'), JSON.stringify(manifest));
    if (pinned.file) await writeAtomically(path.join(dir, pinned.file.name), pinned.file.contents);
    const flags = ['--ignore-scripts', '--prefer-offline', '--no-audit', '--omit-lockfile-registry-resolved'];
    await runNpm(['install', '--package-lock-only', ...flags], dir);
    return JSON.parse(readFileSync(file, 'utf8')) as Lockfile;
  });

  const entry = lockfile.packages[PRODUCT_ENTRY];
  const { version } = readProductManifest();
  if (!entry || entry.name || entry.version !== version) {
    const cause = `This is not release ${version} of ${PACKAGE_NAME}, which is the one that is running.`;
    fail(pinned.spec, cause, 'Give --source the package of this release.');
  }
  // npm has rewritten an https URL of GitHub or GitLab to ssh.
  entry.resolved = pinned.spec;
  return lockfile;
}
