import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { scratchSite } from '@/e2e/support/scratch-site';
import { npm } from '../support/npm';
import { publishSite } from './publish-site';
import { WRANGLER } from './targets';

jest.mock('../support/npm');
jest.setTimeout(60_000);

const COMMIT = 'c0ffee';
const APIS = {
  github: { root: '/api/v3/repos/hotel/site', branch: 'branches/main', head: 'sha' },
  gitea: { root: '/api/v1/repos/hotel/site', branch: 'branches/main', head: 'id' },
  gitlab: { root: '/api/v4/projects/hotel%2Fsite', branch: 'repository/branches/main', head: 'id' },
};

let site, server, statuses, head, version, failing;
beforeEach(async () => {
  [site, statuses, head, version, failing] = [scratchSite(), [], COMMIT, 'first', undefined];
  server = createServer(async (request, response) => {
    const api = APIS[process.env.EDITOR_BACKEND];
    const asked = `${request.method} ${request.url}`;
    if (request.headers.authorization !== 'Bearer secret') response.statusCode = 401;
    else if (asked === `POST ${api.root}/statuses/${COMMIT}`) statuses.push(await json(request));
    else if (asked !== `GET ${api.root}/${api.branch}`) response.statusCode = 404;
    response.setHeader('Connection', 'close').end(JSON.stringify({ commit: { [api.head]: head } }));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  Object.assign(process.env, {
    EDITOR_BACKEND: 'gitea',
    EDITOR_SERVER: `http://127.0.0.1:${server.address().port}/`,
    EDITOR_REPOSITORY: 'hotel/site',
    EDITOR_BRANCH: '',
    PUBLISH_TOKEN: 'secret',
    PUBLISH_COMMIT: COMMIT,
    PUBLISH_LOG_URL: 'https://git.example/log',
    SITE_DATE: '',
    OUT_DIR: site.at('out'),
    DEPLOY_TARGET: 'folder',
    DEPLOY_SITE: site.at('www'),
    DEPLOY_EDITOR: site.at('edit'),
    CLOUDFLARE_API_TOKEN: '',
  });
  jest.spyOn(console, 'warn').mockImplementation(() => {});
  npm.mockReset().mockImplementation((command, script) => {
    if (failing && [command, script].includes(failing)) throw new Error('It failed');
    const dir = { build: 'out', 'build:editor': 'out-editor' }[script];
    if (!dir) return;
    site.remove(dir);
    for (const name of ['index.html', `${version}.html`]) site.write(`${dir}/${name}`, `${version} ${dir}`);
  });
});
afterEach(() => {
  server.close();
  site.discard();
});

const publish = () => publishSite(site.at('out-editor'));
const live = () => [site.read('www/index.html'), site.read('edit/index.html')];
const told = () => statuses.map(({ state, description }) => `${state} ${description}`.trim());

test.each([
  ['github', { context: 'site/publish' }, 'failure'],
  ['gitea', { context: 'site/publish' }, 'failure'],
  ['gitlab', { name: 'site/publish', ref: 'main' }, 'failed'],
])('%s is told of a good save and of an error, which deploys nothing', async (backend, names, failure) => {
  process.env.EDITOR_BACKEND = backend;
  await publish();
  version = 'second';
  site.set('content/rooms/attic.json', 'summary.de', 'Im {hotelName');
  await expect(publish()).rejects.toThrow(/placeholder is broken/);
  const description = 'brokenPlaceholder content/rooms/attic.json summary.de';
  expect(told()).toEqual(['pending', 'success', 'pending', `${failure} ${description}`]);
  expect(statuses[3]).toEqual({ ...names, state: failure, description, target_url: 'https://git.example/log' });
  expect(live()).toEqual(['first out', 'first out-editor']);

  head = 'newer';
  expect(await publish()).toMatch(/newer commit/);
  expect([statuses.length, npm.mock.calls.length]).toEqual([4, 2]);
});

test.each(['build', 'build:editor'])(
  'a failed %s leaves both as they were, and a good one replaces them',
  async (step) => {
    await publish();
    [version, failing] = ['second', step];
    await expect(publish()).rejects.toThrow('It failed');
    expect([told().at(-1), ...live()]).toEqual(['failure build', 'first out', 'first out-editor']);
    failing = undefined;
    await publish();
    expect([...live(), existsSync(site.at('www/first.html'))]).toEqual(['second out', 'second out-editor', false]);
  },
);

test('a damaged photo is a content error, and a long path is left out', async () => {
  site.write('content/photos/new.jpg', 'no picture');
  await expect(publish()).rejects.toThrow(/damaged/);
  expect(told().at(-1)).toBe('failure notAPicture content/photos/new.jpg');
  site.set('content/hotel.json', 'x'.repeat(140), 1);
  await expect(publish()).rejects.toThrow();
  expect(told().at(-1)).toBe('failure unknownKey content/hotel.json');
});

test('Cloudflare gets the editor and then the site, as two projects', async () => {
  Object.assign(process.env, { DEPLOY_TARGET: 'cloudflare', DEPLOY_SITE: 'hotel', DEPLOY_EDITOR: 'hotel-editor' });
  await expect(publish()).rejects.toThrow(/CLOUDFLARE_API_TOKEN/);
  Object.assign(process.env, { CLOUDFLARE_API_TOKEN: 'token', CLOUDFLARE_ACCOUNT_ID: 'account' });
  await publish();
  expect(npm.mock.calls.slice(2).map((args) => args.join(' ').replace(/\S*\/out/, 'out'))).toEqual([
    `exec --yes -- ${WRANGLER} pages deploy out-editor --project-name=hotel-editor --branch=main --commit-dirty=true`,
    `exec --yes -- ${WRANGLER} pages deploy out --project-name=hotel --branch=main --commit-dirty=true`,
  ]);
  failing = 'exec';
  await expect(publish()).rejects.toThrow();
  expect(told().at(-1)).toBe('failure deploy');
});

test.each([
  ['DEPLOY_TARGET', () => 'ftp'],
  ['SITE_DATE', () => '2030-01-01'],
  ['DEPLOY_SITE', () => ''],
  ['DEPLOY_SITE', () => site.at('content')],
  ['DEPLOY_SITE', () => site.at('out/www')],
  ['DEPLOY_EDITOR', () => site.at('www/admin')],
])('a wrong %s is named before anything is built', async (name, value) => {
  process.env[name] = value();
  await expect(publish()).rejects.toThrow(name);
  expect([told().at(-1), npm.mock.calls]).toEqual(['failure deploy', []]);
});

test('a token that has run out does not keep the site back, and is a warning', async () => {
  process.env.PUBLISH_TOKEN = 'expired';
  await publish();
  expect(console.warn).toHaveBeenCalledWith(expect.stringContaining('Check PUBLISH_TOKEN'));
  expect(live()).toEqual(['first out', 'first out-editor']);
});

test('without a token or an editor, only the site is published', async () => {
  Object.assign(process.env, { PUBLISH_TOKEN: '', PUBLISH_COMMIT: '', DEPLOY_EDITOR: '' });
  await publish();
  expect([statuses, npm.mock.calls, site.read('www/index.html')]).toEqual([[], [['run', 'build']], 'first out']);
});
