import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import path from 'node:path';
import manifest from '../../package.json';
import { withTempDir } from '../support/temp-dir';

function cliIn(cwd, ...args) {
  const env = { PATH: process.env.PATH };
  const options = { cwd, env, encoding: 'utf8', timeout: 60_000 };
  const { status, stdout, stderr } = spawnSync('node', [path.resolve('scripts/new/cli.mjs'), ...args], options);
  return { status, output: stdout + stderr };
}

const cli = (...args) => cliIn('.', ...args);

test('--version prints the release', () => {
  expect(cli('--version')).toEqual({ status: 0, output: `${manifest.version}\n` });
});

test('--help lists every command that an npm script calls, and no internal one', () => {
  const called = Object.values(manifest.scripts).flatMap((script) => script.split('cli.mjs ').slice(1));
  const { output } = cli('--help');
  expect(called).toContain('check:launch');
  expect(output.split(/[\s,]+/)).toEqual(expect.arrayContaining([...called, 'dev', 'new', 'upgrade']));
  expect(output).not.toContain('internal:');
});

test.each([
  [['biuld'], 'Did you mean build?'],
  [['booking:links', '--chekin', '2030-01-01'], 'Did you mean --checkin?'],
  [['translations:import'], "missing required argument 'file'"],
  [['new', 'lib'], 'lib already exists and is not an empty folder'],
  [[], 'Usage: karcam-site'],
])('%j fails and says why', (args, message) => {
  expect(cli(...args)).toEqual({ status: 1, output: expect.stringContaining(message) });
});

test('a command outside a site gives one error', () => {
  const { status, output } = cliIn('content', 'check');
  expect([status, output.trim()]).toEqual([1, expect.stringMatching(/^There is no site here.*$/)]);
});

test('dev fails if its port is taken', async () => {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const result = cli('dev', '--port', String(server.address().port));
  server.close();
  expect(result).toEqual({ status: 1, output: expect.stringContaining('Another program is using this port.') });
}, 60_000);

test('in a hotel, commands point to the installed manual and notice a stale install', async () => {
  await withTempDir(async (site) => {
    mkdirSync(`${site}/content`);
    const packages = { 'node_modules/karcam-site': { version: '99.0.0' } };
    writeFileSync(`${site}/package-lock.json`, JSON.stringify({ packages }));
    const manual = ' node_modules/karcam-site/docs/hotel/';
    const { output } = cliIn(site, 'build:editor');
    expect(output).toMatch(/needs karcam-site 99\.0\.0.*npm install/);
    expect(output).toContain(manual);
    expect(cliIn(site, 'build:editor', '--help').output).toContain(manual);
  });
  expect(cli('build:editor', '--help').output).toContain(' docs/hotel/');
}, 60_000);
