import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { parse } from 'yaml';
import { HOTEL_FOLDERS } from '@/lib/model/snapshot';
import { SETTING_NAMES } from '@/lib/source/settings';
import { CONTEXT } from './status';
import { WRANGLER } from './targets';

const GITHUB = '.github/workflows/publish.yml';
const GITEA = '.gitea/workflows/publish.yml';
const GITLAB = '.gitlab-ci.yml';
const read = (file) => parse(readFileSync(file, 'utf8'));

test.each([GITHUB, GITEA])('%s waits for a target, and hands on every setting that shapes the site', (file) => {
  const { publish } = read(file).jobs;
  expect(publish.if).toContain("vars.DEPLOY_TARGET != ''");
  const needed = SETTING_NAMES.filter((name) => !/^(SITE_OUTPUT|SITE_DATE|PORT|LISTEN_HOST|\w+_DIR)$/.test(name));
  expect(Object.keys(publish.steps.at(-1).env)).toEqual(expect.arrayContaining(needed));
});

test('GitLab waits for a target too, and a save in the editor starts no tests', () => {
  expect(read(GITLAB).workflow.rules).toEqual([{ if: expect.stringMatching(/^\$DEPLOY_TARGET &&/) }]);
  expect(read('.github/workflows/test.yml').on.push['paths-ignore']).toEqual(HOTEL_FOLDERS.map((name) => `${name}/**`));
});

test('the Wrangler that deploys is the one that the tests run', () => {
  expect(readFileSync('e2e/hosts/package.json', 'utf8')).toContain(`"${WRANGLER.replace('@', '": "')}"`);
});

test.each([
  [GITHUB, '/api/v3/repos/hotel/site', { context: CONTEXT, state: 'failure' }],
  [GITEA, '/api/v1/repos/hotel/site', { context: CONTEXT, state: 'failure' }],
  [GITLAB, '/api/v4/projects/7', { name: CONTEXT, state: 'failed', ref: 'main' }],
])('%s posts a failed install as the commit’s status, and stops', async (file, repository, status) => {
  const requests = [];
  const server = createServer(async (request, response) => {
    requests.push({ url: request.url, token: request.headers.authorization, body: await json(request) });
    response.end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;
  const env = {
    PATH: process.env.PATH,
    GITHUB_API_URL: `${origin}/api/v3`,
    CI_API_V4_URL: `${origin}/api/v4`,
    CI_PROJECT_ID: '7',
    EDITOR_SERVER: `${origin}/`,
    EDITOR_REPOSITORY: 'hotel/site',
    EDITOR_BRANCH: 'main',
    PUBLISH_TOKEN: 'secret',
    PUBLISH_COMMIT: 'c0ffee',
    PUBLISH_LOG_URL: 'https://git.example/log',
  };
  const script = file === GITLAB ? read(file).publish.script.join('\n') : read(file).jobs.publish.steps.at(-1).run;
  const failingInstall = 'npm() { test "$1" != ci; }';

  const [code] = await once(execFile('sh', ['-c', `${failingInstall}\n${script}`], { env }), 'exit');
  server.close();

  expect(code).toBe(1);
  expect(requests).toEqual([
    {
      url: `${repository}/statuses/c0ffee`,
      token: 'Bearer secret',
      body: { ...status, description: 'build', target_url: 'https://git.example/log' },
    },
  ]);
});
