// Finds where the running package came from, and turns that into a dependency that installs from a fresh clone.
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { fail } from '@/lib/source/errors';
import { isInstalledPackage, productPath } from '@/lib/source/product-root';
import { withTempDir } from '../support/temp-dir';
import { runNpm } from '../support/npm';
import type { Lockfile } from './lockfile';
import { PACKAGE_NAME } from './manifest';

/** The folder of a site in which its package file is kept. */
export const VENDOR_DIR = 'vendor';

export interface PinnedPackage {
  /** The value for `dependencies` in package.json. */
  spec: string;
  /** The package file that the spec refers to, unless it is a git URL. */
  file?: { name: string; contents: Buffer };
}

/** npm records these hosts' URLs as ssh even if it was given https, but a build server usually has no ssh key. */
const HOSTED_SSH_URL = /^git\+ssh:\/\/git@(github\.com|gitlab\.com|bitbucket\.org)[/:]/;

function failToFindSource(cause: string): never {
  const fix =
    'Add --source with the package file, or with the git URL and its commit, such as git+https://git.example/site.git#<commit>.';
  fail(PACKAGE_NAME, cause, fix);
}

/** A git URL, the URL or path of a package file, or the path of a checkout. */
function findSource(): string {
  if (!isInstalledPackage()) return productPath();

  // npm keeps a record of what it has installed here, also for npx.
  const nodeModules = productPath('..');
  const record = path.join(nodeModules, '.package-lock.json');
  const lockfile = existsSync(record) ? (JSON.parse(readFileSync(record, 'utf8')) as Lockfile) : undefined;
  const resolved = lockfile?.packages[`node_modules/${PACKAGE_NAME}`]?.resolved;
  if (!resolved) failToFindSource('There is no record of where this package was installed from.');
  if (resolved.startsWith('file:')) return path.resolve(nodeModules, '..', resolved.slice('file:'.length));
  return resolved.replace(HOSTED_SSH_URL, 'git+https://$1/');
}

/** Over https the user name may itself be a token. Over ssh it is needed, and is no secret. */
function removeCredentials(url: string): string {
  if (url.startsWith('git+ssh:')) return url.replace(/^(git\+ssh:\/\/[^/:@]+):[^/]*@/, '$1@');
  return url.replace(/:\/\/[^/]*@/, '://');
}

function pinGitUrl(url: string): PinnedPackage {
  const spec = removeCredentials(url);
  if (!/#[0-9a-f]{40}$/.test(spec)) failToFindSource(`${spec} does not end in "#" and a full commit hash.`);
  return { spec };
}

/** `npm pack` copies a package file, downloads a URL and packs a checkout. */
async function pinPackageFile(source: string): Promise<PinnedPackage> {
  const isUrl = /^https?:/.test(source);
  if (!isUrl && !existsSync(source)) failToFindSource(`The package file ${source} does not exist.`);
  return withTempDir(async (dir) => {
    await runNpm(['pack', '--loglevel=error', isUrl ? source : path.resolve(source)], dir);
    const [packed = ''] = readdirSync(dir);
    const name = `${VENDOR_DIR}/${packed}`;
    return { spec: `file:${name}`, file: { name, contents: readFileSync(path.join(dir, packed)) } };
  });
}

export async function pinPackage(source: string = findSource()): Promise<PinnedPackage> {
  return /^git(\+\w+)?:/.test(source) ? pinGitUrl(source) : pinPackageFile(source);
}
