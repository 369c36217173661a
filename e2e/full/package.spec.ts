import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { appendFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { getHotel } from '@/lib/source/content';
import { layOut } from '@/scripts/new/lay-out.mjs';
import { listFiles } from '@/scripts/support/files';
import { unfinishedJournal } from '@/scripts/upgrade/journal';
import { readRelease } from '@/scripts/upgrade/release.mjs';
import { RETIRED_FILE, layOutFirstRelease, moveHotelIn } from '../support/first-release';
import { cleanEnv, mustRun, run, serve, sharePhotoCache } from '../support/project';
import { expect, open, test } from '../support/test';

const QUIETLY = '--prefer-offline --no-audit --no-fund';

let root: string;
let repository: string;
let packed: string;
let installed: string;

function contentsOf(dir: string) {
  const files = listFiles(dir).filter(
    (file) => !/^\.(git|template|upgrade)\/|(\.d\.json\.ts|\.DS_Store|Thumbs\.db)$/.test(file),
  );
  const hashOf = (file: string) =>
    createHash('sha1')
      .update(readFileSync(path.join(dir, file)))
      .digest('hex');
  return Object.fromEntries(files.map((file) => [file, hashOf(file)]));
}

const only = (contents: Record<string, string>, names: RegExp) =>
  Object.fromEntries(Object.entries(contents).filter(([file]) => names.test(file)));

/** Installs the package outside the checkout, and returns the folder in which its command is known. */
function install(source: string) {
  // One folder for both sources, so that the package's dependencies are resolved and unpacked only once.
  const dir = path.join(root, 'user');
  if (installed === source) return dir;
  for (const left of ['package-lock.json', 'node_modules/.package-lock.json', 'node_modules/karcam-site']) {
    rmSync(path.join(dir, left), { recursive: true, force: true });
  }
  mkdirSync(dir, { recursive: true });
  writeFileSync(path.join(dir, 'package.json'), '{}');
  mustRun(dir, `npm install ${QUIETLY} "${source}"`);
  installed = source;
  return dir;
}

const fromPackage = () => install(path.join(root, packed));
const fromGit = () => install(`git+${pathToFileURL(repository)}`);

function newSiteFrom(name: string, dir: string) {
  // Beside that folder, where the site cannot borrow its packages.
  expect(mustRun(dir, `npx --no karcam-site new "../${name} hotel"`)).toContain('npm ci && npm start');
  return path.join(root, `${name} hotel`);
}

test.describe.configure({ mode: 'default', timeout: 20 * 60_000 });

test.beforeAll(() => {
  test.setTimeout(5 * 60_000);
  root = mkdtempSync(path.join(tmpdir(), 'package-'));
  // A repository of the working tree, so that the test covers what is not yet committed.
  repository = path.join(root, 'repository');
  layOut(repository);
  const git = 'git -c user.name=Test -c user.email=test@site.example -c commit.gpgsign=false';
  mustRun(repository, `git init -q && git add -A && ${git} commit -qm Site`);
  packed = JSON.parse(mustRun(repository, `npm pack --silent --json --pack-destination "${root}"`))[0].filename;
});

test.afterAll(() => rmSync(root, { recursive: true, force: true }));

test('the packed package lays out a whole site, which starts', async ({ page }) => {
  const site = newSiteFrom('packed', fromPackage());
  expect(contentsOf(site)).toEqual(contentsOf(repository));

  mustRun(site, `npm ci ${QUIETLY}`);
  sharePhotoCache(site);
  const server = await serve(site, 'npm start');
  try {
    await open(page, `${server.url}/en`);
    expect(await page.title()).toContain(getHotel().name);
  } finally {
    await server.stop();
  }
});

test('the packed package upgrades a site that the first release laid out, which then builds', () => {
  const site = path.join(root, 'old hotel');
  layOutFirstRelease(site, 'new');
  moveHotelIn(site);
  appendFileSync(`${site}/README.md`, 'Our own note.\n');
  const upgrade = (flags = '') => run(fromPackage(), `npx --no karcam-site upgrade "../old hotel" ${flags}`);
  const before = contentsOf(site);

  const dry = upgrade('--dry-run');
  expect(dry).toEqual({ ok: true, output: expect.stringContaining(`remove  ${RETIRED_FILE}\n`) });
  expect(dry.output).toContain('replace content/site.json\n');
  const refusal = /^Changed both by you and by this release:\n {2}README.md\n\n/;
  expect(upgrade()).toEqual({ ok: false, output: expect.stringMatching(refusal) });
  expect(contentsOf(site)).toEqual(before);

  expect(upgrade('--overwrite-changed')).toMatchObject({ ok: true });
  const after = contentsOf(site);
  const products = /^(?!(content|messages|public)\/|\.env$)/;
  const kept = /^(\.env$|public\/|content\/photos\/.*\.(?!json)\w+$)/;
  expect(only(after, products)).toEqual(only(contentsOf(repository), products));
  expect(only(after, kept)).toEqual(only(before, kept));
  expect(upgrade()).toEqual({ ok: true, output: expect.stringMatching(/^The site is up to date/) });
  expect(contentsOf(site)).toEqual(after);

  expect(upgrade('--undo')).toMatchObject({ ok: true });
  expect(contentsOf(site)).toEqual(before);

  expect(upgrade('--keep-changed')).toMatchObject({ ok: true });
  expect(contentsOf(site)).toEqual({ ...after, 'README.md': before['README.md'] });
  sharePhotoCache(site);
  mustRun(site, `npm install ${QUIETLY} && npm run build`);
  expect(readFileSync(`${site}/out/en/room.html`, 'utf8')).toContain('href="https://upgraded.example/en/room"');
  expect(upgrade().output).toMatch(
    /^Changed by you and not by this release.*\n {2}README.md\n\nThe site is up to date/,
  );
});

test('the repository, installed by its git address, lays out the very same site', () => {
  const site = newSiteFrom('cloned', fromGit());
  expect(contentsOf(site)).toEqual(contentsOf(repository));
});

test('the git address upgrades a Windows clone with its hotel in other folders, though killed half-way', async () => {
  const site = path.join(root, 'old clone');
  layOutFirstRelease(site, 'clone');
  moveHotelIn(site, { content: '../hotel/content', messages: 'words' });
  const command = ['node_modules/.bin/karcam-site', 'upgrade', site];

  const killed = spawn(process.execPath, command, { cwd: fromGit(), env: cleanEnv({}), stdio: 'inherit' });
  const watch = setInterval(() => unfinishedJournal(site) && killed.kill('SIGKILL'), 5);
  const [, signal] = await once(killed, 'exit');
  clearInterval(watch);
  expect(signal).toBe('SIGKILL');

  const upgrade = `npx --no karcam-site upgrade "${site}"`;
  expect(mustRun(fromGit(), upgrade)).toMatch(/^Finishing a run that was cut short.\nThe site is upgraded/);
  expect(readRelease(site).hashes).toEqual(readRelease(repository).hashes);
  expect(readFileSync(`${root}/hotel/content/site.json`, 'utf8')).toContain('"formatVersion"');
  expect(mustRun(fromGit(), upgrade)).toMatch(/^The site is up to date/);
});

test('the command leaves a folder that is in use alone', () => {
  const before = contentsOf(repository);
  const { ok, output } = run('.', `node scripts/new/cli.mjs new "${repository}"`);
  expect([ok, output]).toEqual([false, expect.stringContaining('not an empty folder')]);
  expect(contentsOf(repository)).toEqual(before);
  const noSite = run('.', `node scripts/new/cli.mjs upgrade "${root}"`);
  expect(noSite).toEqual({ ok: false, output: expect.stringContaining('not the folder of a site') });
  expect(run('.', 'node scripts/new/cli.mjs')).toEqual({ ok: false, output: expect.stringContaining('Usage') });
});
