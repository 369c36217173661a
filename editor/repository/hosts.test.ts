// Every request, and every field of the responses below, is checked against the host's published API description.
import { createMockFetch, type ApiRequest } from '@/e2e/support/git-api/mock';
import { removedBy } from '../cms/removals';
import { createHost } from './hosts';

const FILE = 'content/a #1.json';
const AUTHOR = { name: 'Ayşe', date: '2027-01-05T07:00:00Z' };
const SERVERS = { github: 'https://github.com', gitlab: 'https://gitlab.com', gitea: 'https://git.example' };

const FOLDER = { path: 'content', type: 'tree' };
const BLOB = { path: FILE, sha: 's1', type: 'blob' };

const readFile = (path, { ref }) => (path === FILE && ref === 'c1' ? new Response('{"a":1}') : undefined);
const listCommits = ({ query }) =>
  query.sha === 'main' && query.path === FILE && [{ sha: 'c1', commit: { author: AUTHOR } }];

/** One repository on each host, by the routes of its description. A falsy result is a 404. */
const ROUTES: Record<string, Record<string, (request: ApiRequest) => unknown>> = {
  github: {
    'branches/{branch}': ({ params }) => params.branch === 'main' && { commit: { sha: 'c1' } },
    'git/trees/{tree_sha}': ({ params, query }) =>
      params.tree_sha === 'c1' && { tree: query.recursive ? [FOLDER, BLOB] : [FOLDER], truncated: false },
    'contents/{path}': ({ params, query, headers }) =>
      headers.get('Accept') === 'application/vnd.github.raw' && readFile(params.path, query),
    commits: listCommits,
    'commits/{ref}/status': ({ params }) =>
      params.ref === 'c1' && {
        statuses: [
          { context: 'tests', state: 'success' },
          { context: 'site/publish', state: 'failure', description: 'deploy', target_url: 'javascript:1' },
        ],
      },
  },
  gitea: {
    'branches/{branch}': ({ params }) => params.branch === 'main' && { commit: { id: 'c1' } },
    'git/trees/{sha}': ({ params, query }) =>
      params.sha === 'c1' &&
      query.recursive === 'true' && { tree: query.page === '2' ? [BLOB] : [FOLDER], truncated: query.page !== '2' },
    'media/{filepath}': ({ params, query }) => readFile(params.filepath, query),
    commits: listCommits,
    'commits/{ref}/status': ({ params }) =>
      params.ref === 'c1' && {
        statuses: [{ context: 'site/publish', status: 'failure', description: 'deploy', target_url: '' }],
      },
  },
  gitlab: {
    'repository/branches/{branch}': ({ params }) => params.branch === 'main' && { commit: { id: 'c1' } },
    'repository/tree': ({ query }) => {
      if (query.ref !== 'c1') return undefined;
      if (!query.path) return [{ path: 'app', type: 'tree' }, FOLDER];
      if (query.path !== 'content' || query.recursive !== 'true') return undefined;
      if (query.page === '2') return [{ path: FILE, id: 's1', type: 'blob' }];
      return Response.json([{ path: 'content/photos', type: 'tree' }], { headers: { 'X-Next-Page': '2' } });
    },
    'repository/files/{file_path}/raw': ({ params, query }) =>
      query.lfs === 'true' && readFile(params.file_path, query),
    'repository/commits': ({ query }) =>
      query.ref_name === 'main' &&
      query.path === FILE && [{ id: 'c1', author_name: AUTHOR.name, committed_date: AUTHOR.date }],
    'repository/commits/{sha}/statuses': ({ params, query }) =>
      params.sha === 'c1' &&
      query.name === 'site/publish' && [
        { id: 7, status: 'success' },
        { id: 9, status: 'failed', description: 'deploy', target_url: null },
      ],
  },
};

afterEach(() => jest.restoreAllMocks());

test.each(Object.keys(SERVERS))('%s gives its files, their versions and the deployment status', async (backend) => {
  jest.spyOn(globalThis, 'fetch').mockImplementation(
    createMockFetch(backend, (request) => {
      const { id, owner, repo } = request.params;
      expect(id ?? `${owner}/${repo}`).toBe('hotel/site');
      expect(request.headers.get('Authorization')).toBe('Bearer secret');
      return ROUTES[backend][request.route](request) || new Response(null, { status: 404 });
    }),
  );
  const host = createHost({ backend, server: SERVERS[backend], name: 'hotel/site', branch: 'main' }, () => 'secret');
  expect(await host.head()).toBe('c1');
  expect(await host.files('c1')).toMatchObject([{ path: FILE, sha: 's1' }]);
  expect(await (await host.read(FILE, 'c1')).text()).toBe('{"a":1}');
  expect(await host.versions(FILE)).toEqual([{ commit: 'c1', author: AUTHOR.name, date: AUTHOR.date }]);
  expect(await host.deployStatus('c1')).toEqual({ state: 'failed', reason: 'deploy', logUrl: undefined });
  await expect(host.read('content/gone.json', 'c1')).rejects.toMatchObject({ cause: 404 });
});

test.each([
  ['github', 'https://api.github.com/repos/a/b/git/tree/c1', undefined, 'has no operation'],
  ['github', 'https://api.github.com/repos/a/b/commits?limit=20', undefined, 'has no "limit"'],
  ['github', 'https://api.github.com/repos/a/b/statuses/c1', { state: 'failed' }, 'does not allow "failed"'],
  ['gitlab', 'https://gitlab.com/api/v4/projects/a/b/repository/tree', undefined, 'has no operation'],
  ['gitlab', 'https://gitlab.com/api/v4/projects/1/statuses/c1', { name: 'a' }, 'requires "state"'],
  ['gitea', 'https://git.example/api/v1/repos/a/b/commits?limit=all', undefined, 'does not allow "all"'],
  ['gitea', 'https://git.example/api/v1/repos/a/b/branches/main', undefined, 'has no such "commit.sha"'],
])('the description of %s rejects %s', async (backend, url, body, error) => {
  const mockFetch = createMockFetch(backend, () => ({ commit: { sha: 'c1' } }));
  await expect(mockFetch(url, body && { method: 'POST', body: JSON.stringify(body) })).rejects.toThrow(error);
});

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
])('the files that a commit to %s deletes or moves are detected', (_, body) => {
  expect(removedBy(body)).toEqual(['a', 'b']);
});
