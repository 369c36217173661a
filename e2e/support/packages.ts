// Installs the product as a hotel does: outside the checkout, from a package file or from a git URL.
import { mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { copyWorkingTree, mustRun, run, sharePhotoCache } from './project';

const NPM_SETTINGS = { npm_config_prefer_offline: 'true', npm_config_audit: 'false', npm_config_fund: 'false' };

/** Wraps a function so that it runs only once in a test worker. */
function once<T>(make: () => T): () => T {
  let value: T | undefined;
  return () => (value ??= make());
}

const getRoot = once(() => {
  const root = realpathSync(mkdtempSync(path.join(tmpdir(), 'package-')));
  process.once('exit', () => rmSync(root, { recursive: true, force: true }));
  return root;
});

/** A path outside the checkout, where a site cannot borrow its packages. It is removed when the worker ends. */
export function scratchPath(name: string): string {
  return path.join(getRoot(), name);
}

export function commitAll(dir: string): void {
  const git = 'git -c user.name=Test -c user.email=test@site.example -c commit.gpgsign=false';
  mustRun(dir, `git init -q && git add -A && ${git} commit -qm Site`);
}

/** A repository of the working tree, so that tests also cover what is not yet committed. */
const getRepository = once(() => {
  const repository = scratchPath('repository');
  copyWorkingTree(repository);
  commitAll(repository);
  return repository;
});

export function gitUrl(): string {
  return `git+${pathToFileURL(getRepository())}`;
}

export const packageFile = once(() => {
  const dir = scratchPath('packed');
  mkdirSync(dir);
  mustRun(dir, `npm pack "${getRepository()}"`);
  return path.join(dir, String(readdirSync(dir)[0]));
});

/** Runs `karcam-site` from a project that has installed this source. Paths in `args` should be absolute. */
export function karcamSite(source: string, args: string): { ok: boolean; output: string } {
  const project = scratchPath(source.startsWith('git+') ? 'installed from git' : 'installed from file');
  if (mkdirSync(project, { recursive: true })) mustRun(project, `npm install --prefix . "${source}"`, NPM_SETTINGS);
  return run(project, `npx --no -- karcam-site ${args}`, NPM_SETTINGS);
}

export function npmCi(site: string): void {
  mustRun(site, 'npm ci', NPM_SETTINGS);
}

/** Commits a site and clones it, as a build server would. Returns the folder of the clone. */
export function freshClone(site: string): string {
  const clone = `${site} clone`;
  commitAll(site);
  mustRun(site, `git clone -q . "${clone}"`);
  return clone;
}

/** Returns the output of the build. */
export function installAndBuild(site: string): string {
  npmCi(site);
  sharePhotoCache(site);
  return mustRun(site, 'npm run build');
}
