import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { request } from 'node:http';
import { parse } from 'node-html-parser';
import { scratchSite } from '@/e2e/support/scratch-site';
import { fixedCredentials } from '@/editor/account/credentials';
import { connectHost } from '@/editor/repository/hosts';
import { createEditorServer } from './local-server';
import { readHotelPage } from './page';
import { readRepository } from './repository';

// As if each of content/, public/ and the cache were a disk of its own.
jest.mock('node:fs/promises', () => {
  const real = jest.requireActual('node:fs/promises');
  const diskOf = (file) => /\/site-\w+\/(\w+)/.exec(file)?.[1];
  const rename = (from, to) =>
    diskOf(from) === diskOf(to) ? real.rename(from, to) : Promise.reject(new Error('EXDEV'));
  return { ...real, rename };
});

const HOTEL = 'content/hotel.json';
const FILES = { catalogues: {}, formScripts: [], listFirstScripts: () => [] };
const LONG_AGO = 1_000_000_000_000;

describe('the server of npm run edit', () => {
  let site, server, origin, token;
  beforeEach(async () => {
    site = scratchSite();
    process.env.CACHE_DIR = site.at('cache');
    site.write(`content/.editor-history/${createHash('sha1').update(HOTEL).digest('hex')}/${LONG_AGO}`, 'From 2.0.0');
    server = createEditorServer(site.at('app'), FILES, '').listen(0, '127.0.0.1');
    await once(server, 'listening');
    origin = `http://127.0.0.1:${server.address().port}`;
    token = JSON.parse(parse(await (await fetch(origin)).text()).getElementById('editor-setup').rawText).localToken;
  }, 60_000);
  afterEach(() => {
    server.close().closeAllConnections();
    site.discard();
  });

  const connect = (as = token) => connectHost({ backend: 'local', server: origin }, fixedCredentials(as));
  async function write(paths, as?) {
    const host = await connect(as);
    const changes = paths.map((path) => ({ path, content: new Blob(['{}']) }));
    return host.commit({ baseId: await host.getHead(), message: '', changes });
  }

  test('writes only the hotel’s files, and only for its own page', async () => {
    for (const path of ['package.json', 'content/../x.json', 'content/.env', 'content/schemas/x.json', 'content//x']) {
      await expect(write([path])).rejects.toMatchObject({ reason: 'forbidden' });
    }
    const outside = (await connect()).readFiles('', [{ path: 'content/../../package.json', sha: '0'.repeat(40) }]);
    await expect(outside).rejects.toMatchObject({ reason: 'forbidden' });
    await expect(write(['content/snow.json'], 'guessed')).rejects.toMatchObject({ reason: 'signedOut' });
    const [answer] = await once(request(origin, { headers: { Host: 'other.example:3001' } }).end(), 'response');
    expect(answer.statusCode).toBe(403);
    expect(existsSync(site.at('x.json'))).toBe(false);
  });

  test('refuses a whole save when another program has changed a file', async () => {
    const host = await connect();
    const baseId = await host.getHead();
    site.set(HOTEL, 'name', 'Changed meanwhile');
    const changes = ['content/faq2.json', HOTEL].map((path) => ({ path, content: new Blob(['{}']) }));
    await expect(host.commit({ baseId, message: '', changes })).rejects.toMatchObject({ reason: 'conflict' });
    expect(site.read(HOTEL)).toContain('Changed meanwhile');
    expect(existsSync(site.at('content/faq2.json'))).toBe(false);
  });

  test('saves with the cache on another disk, and keeps every version when the cache is deleted', async () => {
    const before = site.read(HOTEL);
    await write([HOTEL]);
    site.remove('cache');
    const host = await connect();
    const texts = (await host.listCommits(HOTEL, 1)).map(async ({ id }) => {
      const file = (await host.listFiles(id)).find(({ path }) => path === HOTEL);
      return (await host.readFiles(id, [file]))[0].text();
    });
    expect(await Promise.all(texts)).toEqual(['{}', before, 'From 2.0.0']);
  });

  test('the page has the hotel’s name as text, its colours, and may ask its site what is live', async () => {
    site.set(HOTEL, 'name', 'A </title><script>');
    site.set(HOTEL, 'contact.website', 'https://www.lodge.test/en');
    site.write('content/theme.json', '{ "brand": "#8a1c2b" }');
    const { html, setup } = await readHotelPage(
      readRepository({ EDITOR_BACKEND: 'github', EDITOR_REPOSITORY: 'a/b' }),
      FILES,
    );
    expect(html).not.toContain('<script>');
    expect(html).toContain('--light-button:#8a1c2b');
    expect(html).toMatch(/connect-src .*https:\/\/www\.lodge\.test;/);
    expect(setup.siteUrl).toBe('https://www.lodge.test');
  });
});

test('content in format 1 is sent to the upgrade', async () => {
  const site = scratchSite('format-1');
  await expect(readHotelPage({})).rejects.toThrow('npx karcam-site upgrade .').finally(site.discard);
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
