// A hotel's repository is its content and one dependency. These tests install and use it outside the checkout.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { listFiles } from '@/scripts/support/files';
import { ask } from '../support/host-rules';
import { freshClone, gitUrl, installAndBuild, karcamSite, packageFile, scratchPath } from '../support/packages';
import { cleanEnv, mustRun, run, serve } from '../support/project';
import { expect, open, test } from '../support/test';

const BLANK =
  '--blank --name "Villa Aurora" --languages en --phone "+39 0341 000000" --email posta@aurora.test --street "Via del Lago 3" --town Varenna';
const DEVELOPMENT_TOOL =
  /\/(typescript|tsx|jest|eslint|prettier|lighthouse|playwright|@playwright\/test|@types\/node)$/;
const DEVELOPMENT_FILE = /\.(test|spec)\.|^(e2e|scripts\/bench|scripts\/generate)\//;
const NEXT_NOISE = /Next\.js|Route \(app\)|deprecated|\.karcam-site/;

const read = (site: string, file: string) => readFileSync(`${site}/${file}`, 'utf8');
const readJson = (site: string, file: string) => JSON.parse(read(site, file));

/** Clones a new site, installs and builds the clone, and checks what must be true of every hotel. */
function buildFreshClone(created: string) {
  const projectFiles = listFiles(created).filter((file) => !/^(content|messages|public)\//.test(file));
  expect(projectFiles.length).toBeLessThanOrEqual(12);
  expect(existsSync(`${created}/content/schemas`)).toBe(false);
  expect(Object.keys(readJson(created, 'package.json').dependencies)).toEqual(['karcam-site']);
  expect(read(created, 'package-lock.json')).not.toMatch(/"resolved": "http/);

  const site = freshClone(created);
  const output = installAndBuild(site);
  expect(output).toContain('The site is in out/');
  expect(output).not.toMatch(NEXT_NOISE);
  expect(mustRun(site, 'git status --porcelain')).toBe('');
  expect(existsSync(`${site}/content/${readJson(site, 'content/hotel.json').$schema}`)).toBe(true);

  const installed = readJson(site, 'node_modules/.package-lock.json').packages;
  const tested = readJson('.', 'package-lock.json').packages;
  const names = Object.keys(installed);
  expect(names.filter((name) => DEVELOPMENT_TOOL.test(name))).toEqual([]);
  expect(names.filter((name) => installed[name].version !== tested[name]?.version)).toEqual([
    'node_modules/karcam-site',
  ]);
  expect(listFiles(`${site}/node_modules/karcam-site`).filter((file) => DEVELOPMENT_FILE.test(file))).toEqual([]);
  return site;
}

test.describe.configure({ mode: 'default', timeout: 20 * 60_000 });

for (const [hotel, flags, name] of [
  ['a blank hotel', BLANK, 'Villa Aurora'],
  ['the sample', '', 'Karçam Chalet'],
] as const) {
  test(`${hotel} installs and builds from a git URL`, () => {
    const created = scratchPath(`${hotel} from git`);
    expect(karcamSite(gitUrl(), `new "${created}" ${flags}`)).toMatchObject({ ok: true });
    const [url, commit] = readJson(created, 'package.json').dependencies['karcam-site'].split('#');
    expect({ url, commit }).toEqual({ url: gitUrl(), commit: expect.stringMatching(/^[0-9a-f]{40}$/) });
    expect(read(buildFreshClone(created), 'out/en.html')).toContain(name);
  });
}

test('the sample installs and builds from a package file', () => {
  const created = scratchPath('the sample from a file');
  expect(karcamSite(packageFile(), `new "${created}"`)).toMatchObject({ ok: true });
  expect(read(buildFreshClone(created), 'out/en.html')).toContain('Karçam Chalet');
});

test.describe('a blank hotel from a package file', () => {
  test.describe.configure({ mode: 'serial' });
  let site: string;

  test('is created by npx, installs and builds', () => {
    const command = `npx --yes --prefer-offline --package "${packageFile()}" karcam-site new "Çığ Dağı oteli" ${BLANK}`;
    expect(mustRun(scratchPath('.'), command, { npm_config_audit: 'false' })).toContain('npm ci && npm start');
    site = buildFreshClone(scratchPath('Çığ Dağı oteli'));
    expect(read(site, 'out/en.html')).toContain('Villa Aurora');
  });

  test('npm start serves that build without building again', async ({ page }) => {
    const builtAt = statSync(`${site}/out/en.html`).mtimeMs;
    const server = await serve(site, 'npm start --silent');
    try {
      await open(page, `${server.url}/en`);
      await expect(page).toHaveTitle(/Villa Aurora/);
      expect(server.output()).toBe(`The site is running at ${server.url}\n`);
      expect(statSync(`${site}/out/en.html`).mtimeMs).toBe(builtAt);
    } finally {
      await server.stop();
    }
  });

  test('an error is reported in the hotel’s own file', () => {
    const original = read(site, 'content/hotel.json');
    writeFileSync(`${site}/content/hotel.json`, original.replace('posta@aurora.test', 'posta'));
    const result = run(site, 'npm run build');
    writeFileSync(`${site}/content/hotel.json`, original);
    expect(result).toEqual({ ok: false, output: expect.stringMatching(/^content\/hotel\.json: /m) });
  });

  test('publish:site deploys the site and its editor, with the settings and folders of .env', () => {
    const settings = ['SITE_URL=https://aurora.example', 'OUT_DIR=dist', 'CACHE_DIR=../cache', 'MESSAGES_DIR=texts'];
    mustRun(site, 'git mv messages texts');
    writeFileSync(`${site}/.env`, settings.join('\n'));
    mkdirSync(`${site}/public`);
    writeFileSync(`${site}/public/menü.txt`, 'Soup');
    mustRun(site, 'npm run publish:site', {
      SITE_DATE: '',
      DEPLOY_TARGET: 'folder',
      DEPLOY_SITE: '../www',
      DEPLOY_EDITOR: '../edit',
      EDITOR_BACKEND: 'gitea',
      EDITOR_SERVER: 'https://git.example',
      EDITOR_REPOSITORY: 'hotel/site',
    });
    expect(read(site, '../www/en/contact.html')).toContain('href="https://aurora.example/en/contact"');
    expect(read(site, '../www/menü.txt')).toBe('Soup');
    expect(listFiles(`${site}/../edit`)).toEqual(
      expect.arrayContaining(['index.html', expect.stringMatching(/^chunks\/editor-\w+\.js$/), 'preview.js']),
    );
  });

  test('server mode redirects, and serves pages, icons and public files', async () => {
    const server = await serve(site, 'npm start', { SITE_OUTPUT: 'server' });
    try {
      expect((await ask(server.url, '/contact')).status).toBe(307);
      for (const file of ['/en/contact', '/favicon.ico', '/factsheet_en.pdf', encodeURI('/menü.txt')]) {
        expect((await ask(server.url, file)).status, file).toBe(200);
      }
      expect(server.output()).not.toMatch(NEXT_NOISE);
    } finally {
      await server.stop();
    }
  });

  test('npm run dev shows a saved change in the open page', async ({ page, browserErrors }) => {
    // The dev server refreshes the page with these requests.
    browserErrors.allow(/_rsc=/);
    const server = await serve(site, 'npm run dev');
    try {
      await open(page, `${server.url}/en`);
      writeFileSync(`${site}/content/hotel.json`, read(site, 'content/hotel.json').replace('posta@', 'ciao@'));
      await expect(page.getByRole('contentinfo')).toContainText('ciao@aurora.test', { timeout: 60_000 });
      expect(server.output()).not.toMatch(NEXT_NOISE);
    } finally {
      await server.stop();
    }
  });

  test('edit opens the editor, and a signal to it alone also ends the site’s server', async () => {
    const args = ['node_modules/karcam-site/scripts/new/cli.mjs', 'edit'];
    const editor = spawn(process.execPath, args, { cwd: site, env: cleanEnv({ PORT: '0' }) });
    let output = '';
    editor.stdout.on('data', (text) => (output += text));
    try {
      await expect.poll(() => output, { timeout: 120_000 }).toContain('Ctrl+C');
      const [editorUrl = '', siteUrl = ''] = output.match(/http:\S+/g) ?? [];
      expect((await ask(editorUrl, '/preview.js')).status).toBe(200);
      expect((await ask(siteUrl, '/contact')).status).toBe(307);

      editor.kill();
      await once(editor, 'exit');
      await expect(() => expect(ask(siteUrl, '/contact')).rejects.toThrow()).toPass({ timeout: 30_000 });
    } finally {
      editor.kill();
    }
  });

  test('a changed package is built again, and a failure inside Next shows its cause', () => {
    appendFileSync(`${site}/node_modules/karcam-site/app/robots.ts`, "\nimport './no-such-module';\n");
    expect(run(site, 'npm start', { PORT: '0' })).toEqual({
      ok: false,
      output: expect.stringContaining('no-such-module'),
    });
  });
});
