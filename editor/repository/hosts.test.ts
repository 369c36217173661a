// Gitea is tested for real in e2e/full. These are the answers that GitHub's and GitLab's manuals give.
import { removedBy } from '../cms/removals';
import { createHost } from './hosts';

const AUTHOR = { name: 'Ayşe', date: '2027-01-05T07:00:00Z' };

const SERVERS = {
  github: {
    root: 'https://api.github.com/repos/hotel/site/',
    answers: {
      'branches/main': { commit: { sha: 'c1' } },
      'git/trees/c1?recursive=1&page=1': {
        tree: [
          { path: 'content', type: 'tree' },
          { path: 'content/a #1.json', sha: 's1', type: 'blob' },
        ],
      },
      'contents/content/a%20%231.json?ref=c1': { a: 1 },
      'commits?sha=main&path=content%2Fa+%231.json&per_page=20': [{ sha: 'c1', commit: { author: AUTHOR } }],
      'commits/c1/status': {
        statuses: [
          { context: 'tests', state: 'success' },
          { context: 'site/publish', state: 'failure', description: 'deploy', target_url: 'javascript:1' },
        ],
      },
    },
  },
  gitlab: {
    root: 'https://gitlab.com/api/v4/projects/hotel%2Fsite/repository/',
    answers: {
      'branches/main': { commit: { id: 'c1' } },
      'tree?ref=c1&path=&recursive=false&per_page=100&page=1': [
        { path: 'app', type: 'tree' },
        { path: 'content', type: 'tree' },
      ],
      'tree?ref=c1&path=content&recursive=true&per_page=100&page=1': [{ path: 'content/photos', type: 'tree' }],
      'tree?ref=c1&path=content&recursive=true&per_page=100&page=2': [
        { path: 'content/a #1.json', id: 's1', type: 'blob' },
      ],
      'files/content%2Fa%20%231.json/raw?ref=c1&lfs=true': { a: 1 },
      'commits?ref_name=main&path=content%2Fa+%231.json&per_page=20': [
        { id: 'c1', author_name: AUTHOR.name, committed_date: AUTHOR.date },
      ],
      'commits/c1/statuses?name=site%2Fpublish&sort=desc': [
        { status: 'failed', description: 'deploy', target_url: null },
      ],
    },
  },
};

afterEach(() => jest.restoreAllMocks());

test.each(Object.entries(SERVERS))(
  '%s gives its files, their versions and how publishing went',
  async (backend, { root, answers }) => {
    jest.spyOn(globalThis, 'fetch').mockImplementation(async (url, { headers }) => {
      const answer = headers.Authorization === 'Bearer secret' && answers[url.replace(root, '')];
      const next = url.endsWith('true&per_page=100&page=1') ? '2' : '';
      return Response.json(answer ?? null, { status: answer ? 200 : 404, headers: { 'X-Next-Page': next } });
    });
    const host = createHost(
      { backend, server: `https://${backend}.com`, name: 'hotel/site', branch: 'main' },
      () => 'secret',
    );
    expect(await host.head()).toBe('c1');
    expect(await host.files('c1')).toMatchObject([{ path: 'content/a #1.json', sha: 's1' }]);
    expect(await (await host.read('content/a #1.json', 'c1')).text()).toBe('{"a":1}');
    expect(await host.versions('content/a #1.json')).toEqual([
      { commit: 'c1', author: AUTHOR.name, date: AUTHOR.date },
    ]);
    expect(await host.publication('c1')).toEqual({ state: 'failed', reason: 'deploy', logUrl: undefined });
    await expect(host.read('content/gone.json', 'c1')).rejects.toMatchObject({ cause: 404 });
  },
);

test.each([
  [
    'Gitea',
    {
      files: [
        { operation: 'delete', path: 'a' },
        { operation: 'update', path: 'c', from_path: 'b' },
        { operation: 'update', path: 'd' },
      ],
    },
  ],
  [
    'GitLab',
    {
      actions: [
        { action: 'delete', file_path: 'a' },
        { action: 'move', file_path: 'c', previous_path: 'b' },
        { action: 'create', file_path: 'd' },
      ],
    },
  ],
  [
    'GitHub',
    {
      variables: { input: { fileChanges: { additions: [{ path: 'c' }], deletions: [{ path: 'a' }, { path: 'b' }] } } },
    },
  ],
])('what a commit to %s deletes or moves away is seen', (_, body) => {
  expect(removedBy(body)).toEqual(['a', 'b']);
});
