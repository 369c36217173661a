import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { request } from 'node:http';
import { scratchSite } from '@/e2e/support/scratch-site';
import { listLeaves, valueAt } from '@/lib/model/values';
import { turkishStrings } from './bundle';
import { createEditorServer } from './local-server';
import { editorPage, readSetup } from './page';
import { readRepository } from './repository';

jest.mock('esbuild', () => ({}));
// As if each of content/, public/ and the cache were a disk of its own.
jest.mock('node:fs/promises', () => {
  const real = jest.requireActual('node:fs/promises');
  const diskOf = (file) => /\/site-\w+\/(\w+)/.exec(file)?.[1];
  const rename = (from, to) =>
    diskOf(from) === diskOf(to) ? real.rename(from, to) : Promise.reject(new Error('EXDEV'));
  return { ...real, rename };
});

const HOTEL = 'content/hotel.json';
const LONG_AGO = 1_000_000_000_000;

describe('the server of npm run edit', () => {
  let site, server, origin, token;
  beforeEach(async () => {
    site = scratchSite();
    process.env.CACHE_DIR = site.at('cache');
    site.write(`content/.editor-history/${createHash('sha1').update(HOTEL).digest('hex')}/${LONG_AGO}`, 'From 2.0.0');
    server = createEditorServer(site.at('app'), '').listen(0, '127.0.0.1');
    await once(server, 'listening');
    origin = `http://127.0.0.1:${server.address().port}`;
    token = (await (await fetch(`${origin}/setup.json`)).json()).localToken;
  }, 60_000);
  afterEach(() => {
    server.close().closeAllConnections();
    site.discard();
  });

  const api = (address, body, as = token) =>
    fetch(`${origin}/api/v1/repos/this/folder/${address}`, {
      method: body ? 'POST' : 'GET',
      headers: { Authorization: `token ${as}` },
      body: JSON.stringify(body),
    });
  const write = async (change, as?) =>
    (await api('contents', { files: [{ content: btoa('{}'), ...change }] }, as)).status;

  test('writes only the hotel’s files, and only for its own page', async () => {
    for (const path of ['package.json', 'content/../x.json', 'content/.env', 'content/schemas/x.json', 'content//x']) {
      expect([path, await write({ operation: 'create', path })]).toEqual([path, 403]);
    }
    expect((await api('media/main/content/..%2F..%2Fpackage.json')).status).toBe(403);
    expect(await write({ operation: 'create', path: 'content/snow.json' }, 'guessed')).toBe(401);
    const [answer] = await once(
      request(`${origin}/setup.json`, { headers: { Host: 'other.example:3001' } }).end(),
      'response',
    );
    expect(answer.statusCode).toBe(403);
    expect(existsSync(site.at('x.json'))).toBe(false);
  });

  test('refuses a whole save when another program has changed one of its files', async () => {
    const { sha } = (await (await api('git/trees/main')).json()).tree.find(({ path }) => path === HOTEL);
    site.set(HOTEL, 'name', 'Changed meanwhile');
    const files = [
      { operation: 'create', path: 'content/faq2.json', content: '' },
      { operation: 'update', path: HOTEL, sha, content: '' },
    ];
    expect((await api('contents', { files })).status).toBe(409);
    expect([site.read(HOTEL).includes('Changed meanwhile'), existsSync(site.at('content/faq2.json'))]).toEqual([
      true,
      false,
    ]);
  });

  test('saves with the cache on another disk, and keeps every version when the cache is deleted', async () => {
    const before = site.read(HOTEL);
    const { tree } = await (await api('git/trees/main')).json();
    const { sha } = tree.find(({ path }) => path === HOTEL);
    expect(await write({ operation: 'update', path: HOTEL, sha })).toBe(200);
    site.remove('cache');
    const versions = await (await api(`commits?path=${HOTEL}`)).json();
    const texts = versions.map(async (version) => (await api(`media/${HOTEL}?ref=${version.sha}`)).text());
    expect(await Promise.all(texts)).toEqual(['{}', before, 'From 2.0.0']);
    expect((await (await api('git/trees/main')).json()).tree).toHaveLength(tree.length);
  });

  test('a hotel’s name stays text in the page', async () => {
    site.set(HOTEL, 'name', 'A </title><script>');
    expect(
      editorPage(await readSetup(readRepository({ EDITOR_BACKEND: 'github', EDITOR_REPOSITORY: 'a/b' }))),
    ).not.toContain('<script>');
  });
});

test('content in format 1 is sent to the upgrade', async () => {
  const site = scratchSite('format-1');
  await expect(readSetup({})).rejects.toThrow('npx karcam-site upgrade .').finally(site.discard);
}, 60_000);

test('the settings name a repository, or say what is wrong', () => {
  expect(
    readRepository({ EDITOR_BACKEND: 'GitLab', EDITOR_REPOSITORY: ' group/hotel/site.git', EDITOR_APP_ID: '' }),
  ).toEqual({
    backend: 'gitlab',
    server: 'https://gitlab.com',
    name: 'group/hotel/site',
    branch: 'main',
  });
  expect(() => readRepository({})).toThrow(/EDITOR_BACKEND[^]*EDITOR_REPOSITORY/);
  for (const EDITOR_SERVER of ['', 'http://git.hotel.example', 'https://a.example; script-src *']) {
    expect(() => readRepository({ EDITOR_BACKEND: 'gitea', EDITOR_REPOSITORY: 'a/b', EDITOR_SERVER })).toThrow(
      'EDITOR_SERVER',
    );
  }
});

test('Sveltia’s Turkish lacks only what this editor never shows', () => {
  const english = JSON.parse(readFileSync('node_modules/@sveltia/cms/locales/en-US.json', 'utf8'));
  const turkish = turkishStrings();
  const lacking = listLeaves(english).filter(({ path }) => !valueAt(turkish, path));
  const unused = /^(config|cloud_storage|relation_field|workflow|status)\.|referenced|external|workflow|list_item/;
  expect(lacking.map(({ path }) => path.join('.')).filter((key) => !unused.test(key))).toEqual([]);
});
