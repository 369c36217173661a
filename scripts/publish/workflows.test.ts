import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { HOTEL_FOLDERS } from '@/lib/model/snapshot';
import { SETTING_NAMES } from '@/lib/source/settings';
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

test.each([GITHUB, GITEA, '.github/workflows/test.yml'])('%s uses no action that needs the retired Node 20', (file) => {
  const steps = Object.values(read(file).jobs).flatMap((job) => job.steps);
  const versions = steps.flatMap(({ uses }) => (uses ? Number(uses.split('@v')[1]) : []));
  expect(Math.min(...versions)).toBeGreaterThanOrEqual(5);
});

test('Gitea’s workflow asks only for a scope that Gitea has', () => {
  expect(read(GITEA).permissions).toEqual({ contents: 'write' });
});
