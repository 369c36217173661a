// The requests are checked against each host's published API description.
import { execSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { createMockFetch } from '@/e2e/support/git-api/mock';
import { isSuperseded, postStatus } from './status';

afterEach(() => jest.restoreAllMocks());

test.each([
  ['github', undefined, { sha: 'newer' }],
  ['gitlab', undefined, { id: 'newer' }],
  ['gitea', 'https://git.example', { id: 'newer' }],
])('%s accepts each commit status, and reports a newer commit', async (backend, server, commit) => {
  const posted = [];
  const warn = jest.spyOn(console, 'warn');
  jest.spyOn(globalThis, 'fetch').mockImplementation(
    createMockFetch(backend, ({ params, body }) => {
      if (!body) return { commit };
      posted.push(`${params.sha} ${body.context ?? body.name}`);
      return {};
    }),
  );
  const env = {
    EDITOR_BACKEND: backend,
    EDITOR_SERVER: server,
    EDITOR_REPOSITORY: 'hotel/site',
    PUBLISH_TOKEN: 'secret',
    PUBLISH_COMMIT: 'c1',
    PUBLISH_LOG_URL: 'https://git.example/log',
  };
  for (const state of ['pending', 'success', 'failure']) await postStatus(env, state, 'build');
  expect(posted).toEqual(Array(3).fill('c1 site/publish'));
  expect(await isSuperseded(env)).toBe(true);
  expect(await isSuperseded({ ...env, PUBLISH_COMMIT: 'newer' })).toBe(false);
  expect(warn).not.toHaveBeenCalled();
});

test('a job without a token learns of a newer commit from the repository that it cloned', async () => {
  const project = process.cwd();
  const dir = mkdtempSync(`${tmpdir()}/publish-`);
  const git = (command) => execSync(`git -c user.name=IT -c user.email=it@hotel.test ${command}`, { cwd: dir });
  const commit = () => (git('commit -q --allow-empty -m Save'), String(git('rev-parse HEAD')).trim());
  git('init -q -b main');
  git('remote add origin .');
  const older = commit();
  const newer = commit();
  process.chdir(dir);
  try {
    expect(await isSuperseded({ PUBLISH_COMMIT: older })).toBe(true);
    expect(await isSuperseded({ PUBLISH_COMMIT: newer })).toBe(false);
    expect(await isSuperseded({})).toBe(false);
  } finally {
    process.chdir(project);
    rmSync(dir, { recursive: true });
  }
});
