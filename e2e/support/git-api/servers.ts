// GitHub and GitLab as a browser sees them, over a repository in memory. mock.ts checks every request and reply.
import { createHash } from 'node:crypto';
import type { Repository } from '@/editor/setup';
import { createMockFetch, type ApiRequest } from './mock';

type Tree = Map<string, Buffer>;
/** Undefined deletes a file. */
type Changes = Record<string, string | Buffer | undefined>;
type Routes = Record<string, (request: ApiRequest & { body }) => unknown>;

interface StoredCommit {
  id: string;
  parent?: StoredCommit;
  message: string;
  tree: Tree;
}

export const AUTHOR = 'Ayşe Yılmaz';
export const DATE = '2026-01-15T08:00:00Z';

const GITLAB_PAGE_LIMIT = 100;

export function hashBlob(bytes: string | Buffer): string {
  return createHash('sha1')
    .update(`blob ${Buffer.byteLength(bytes)}\0`)
    .update(bytes)
    .digest('hex');
}

export function refuse(status: number, message: string, headers?: Record<string, string>): Response {
  return Response.json({ message }, { status, headers });
}

function applyChanges(base: Tree | undefined, changes: Changes): Tree {
  const tree = new Map(base);
  for (const [path, content] of Object.entries(changes)) {
    if (content === undefined) tree.delete(path);
    else tree.set(path, Buffer.from(content));
  }
  return tree;
}

/** Lists the folders too, as both hosts do. */
function listEntries(tree: Tree): { path: string; type: string; sha: string }[] {
  const folders = [...tree.keys()].flatMap((path) =>
    [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index)),
  );
  return [
    ...[...new Set(folders)].map((path) => ({ path, type: 'tree', sha: hashBlob(path) })),
    ...[...tree].map(([path, bytes]) => ({ path, type: 'blob', sha: hashBlob(bytes) })),
  ];
}

/** The commits up to `commit` that changed a file or a folder, newest first. */
function listHistory(commit: StoredCommit | undefined, path = ''): StoredCommit[] {
  if (!commit) return [];
  const { tree, parent } = commit;
  const isChanged = [...tree.keys(), ...(parent?.tree.keys() ?? [])].some(
    (name) => (!path || `${name}/`.startsWith(`${path}/`)) && tree.get(name) !== parent?.tree.get(name),
  );
  return [...(isChanged ? [commit] : []), ...listHistory(parent, path)];
}

function takePage<Item>(items: Item[], { page, per_page: size }: ApiRequest['query']): Item[] {
  return items.slice((Number(page) - 1) * Number(size), Number(page) * Number(size));
}

export class GitServer {
  readonly repository: Repository;
  readonly commits = new Map<string, StoredCommit>();
  readonly requests: (ApiRequest & { time: number })[] = [];
  /** What the API description does not allow. The client reports these as `offline`, so a test must look here. */
  readonly violations: unknown[] = [];
  readonly fetch: typeof fetch;
  head!: StoredCommit;
  token = 'token';
  canPush = true;
  /** Sees each signed request first, and may answer it in the server's place. */
  intercept: (request: ApiRequest) => Response | undefined = () => undefined;

  constructor(backend: 'github' | 'gitlab', files: Changes, branch = 'site/live') {
    const name = backend === 'gitlab' ? 'group/hotel/site' : 'hotel/site';
    this.repository = { backend, server: `https://${backend}.com`, name, branch, appId: 'app' };
    this.push(files, 'Start');
    const routes = backend === 'gitlab' ? createGitLabRoutes(this) : createGitHubRoutes(this);
    const mockFetch = createMockFetch(backend, (request) => {
      this.requests.push({ ...request, time: Date.now() });
      const { id, owner, repo } = request.params;
      if (request.headers.get('Authorization') !== `Bearer ${this.token}`) return refuse(401, 'Unauthorized');
      if ((id || repo) && (id ?? `${owner}/${repo}`) !== name) return refuse(404, 'Not Found');
      return this.intercept(request) ?? routes[request.route](request);
    });
    this.fetch = (input, init) =>
      mockFetch(input, init).catch((error) => {
        this.violations.push(error);
        throw error;
      });
  }

  createCommit(parent: StoredCommit | undefined, tree: Tree, message: string): StoredCommit {
    const commit = { id: hashBlob(`commit ${this.commits.size}`), parent, tree, message };
    this.commits.set(commit.id, commit);
    return commit;
  }

  push(changes: Changes, message = 'Change'): string {
    this.head = this.createCommit(this.head, applyChanges(this.head?.tree, changes), message);
    return this.head.id;
  }

  treeAt(commitId: string): Tree {
    return this.commits.get(commitId)?.tree ?? new Map();
  }

  /** Answers 404 unless `name` is the branch. */
  onBranch(name: string, reply: unknown): unknown {
    return name === this.repository.branch ? reply : refuse(404, 'Branch Not Found');
  }
}

function createGitHubRoutes(server: GitServer): Routes {
  const blobs = new Map<string, Buffer>();
  const trees = new Map<string, Tree>();

  function storeTree(tree: Tree): string {
    const sha = hashBlob(`tree ${trees.size}`);
    trees.set(sha, tree);
    return sha;
  }

  return {
    'GET /user': () => ({ login: 'ayse', name: AUTHOR }),
    'GET /': () => ({ permissions: { pull: true, push: server.canPush } }),
    'GET /branches/{branch}': ({ params }) => server.onBranch(params.branch, { commit: { sha: server.head.id } }),
    'GET /commits': ({ query }) =>
      server.onBranch(
        query.sha,
        takePage(listHistory(server.head, query.path), query).map(({ id, parent, message }) => ({
          sha: id,
          parents: parent ? [{ sha: parent.id }] : [],
          commit: { message, author: { name: AUTHOR }, committer: { date: DATE } },
        })),
      ),
    'GET /git/trees/{tree_sha}': ({ params, query }) => ({
      tree: listEntries(server.treeAt(params.tree_sha)).filter(({ path }) => query.recursive || !path.includes('/')),
      truncated: false,
    }),
    'GET /git/blobs/{file_sha}'({ params }) {
      const stored = [...server.commits.values()].flatMap(({ tree }) => [...tree.values()]);
      const bytes = stored.find((one) => hashBlob(one) === params.file_sha);
      if (!bytes) return refuse(404, 'Not Found');
      return { encoding: 'base64', content: bytes.toString('base64').replace(/.{1,60}/g, '$&\n') };
    },
    'GET /git/commits/{commit_sha}': ({ params }) => ({ tree: { sha: storeTree(server.treeAt(params.commit_sha)) } }),
    'POST /git/blobs'({ body }) {
      if (!server.canPush) return refuse(403, 'Resource not accessible by personal access token');
      const bytes = Buffer.from(body.content, body.encoding);
      blobs.set(hashBlob(bytes), bytes);
      return { sha: hashBlob(bytes) };
    },
    'POST /git/trees'({ body }) {
      const changes = Object.fromEntries(body.tree.map(({ path, sha }) => [path, blobs.get(sha)]));
      return { sha: storeTree(applyChanges(trees.get(body.base_tree), changes)) };
    },
    'POST /git/commits': ({ body }) => ({
      sha: server.createCommit(server.commits.get(body.parents[0]), trees.get(body.tree) as Tree, body.message).id,
    }),
    'PATCH /git/refs/{ref}'({ params, body }) {
      if (params.ref !== `heads/${server.repository.branch}`) return refuse(422, 'Reference does not exist');
      const commit = server.commits.get(body.sha) as StoredCommit;
      if (!body.force && commit.parent !== server.head) return refuse(422, 'Update is not a fast forward');
      server.head = commit;
      return { ref: `refs/${params.ref}` };
    },
  };
}

function createGitLabRoutes(server: GitServer): Routes {
  const getLastCommitId = (ref: string, path: string): string => listHistory(server.commits.get(ref), path)[0].id;

  function linkToNext(url: URL, name: string, value: string): { Link: string } {
    const next = new URL(url);
    next.searchParams.set(name, value);
    return { Link: `<${next}>; rel="next"` };
  }

  function findFault({ action, file_path: path, last_commit_id: knownId }): string | undefined {
    const exists = server.head.tree.has(path);
    if (action === 'create') return exists ? 'A file with this name already exists' : undefined;
    if (!exists) return "A file with this name doesn't exist";
    const hasChanged = knownId && getLastCommitId(knownId, path) !== getLastCommitId(server.head.id, path);
    return hasChanged ? `The file has changed since you started editing it: ${path}` : undefined;
  }

  return {
    'GET /api/v4/user': () => ({ username: 'ayse', name: AUTHOR }),
    'GET /repository/branches/{branch}': ({ params }) =>
      server.onBranch(params.branch, { commit: { id: server.head.id }, can_push: server.canPush }),
    'GET /repository/tree'({ query, url }) {
      if (query.pagination !== 'keyset') throw new Error('GitLab does not support page numbers for a tree.');
      const prefix = query.path ? `${query.path}/` : '';
      const entries = listEntries(server.treeAt(query.ref)).filter(
        ({ path }) => path.startsWith(prefix) && (query.recursive === 'true' || !path.includes('/', prefix.length)),
      );
      if (entries.length === 0) return refuse(404, '404 Tree Not Found');
      const start = query.page_token ? JSON.parse(atob(query.page_token)).start : 0;
      const end = start + Math.min(Number(query.per_page ?? 20), GITLAB_PAGE_LIMIT);
      const headers = end < entries.length ? linkToNext(url, 'page_token', btoa(JSON.stringify({ start: end }))) : {};
      const page = entries.slice(start, end).map(({ path, type, sha }) => ({ id: sha, path, type }));
      return Response.json(page, { headers });
    },
    'GET /repository/commits'({ query, url }) {
      const commits = takePage(listHistory(server.head, query.path), query).map(({ id, parent, message }) => ({
        id,
        parent_ids: parent ? [parent.id] : [],
        message,
        author_name: AUTHOR,
        committed_date: DATE,
      }));
      const isFull = commits.length === Number(query.per_page);
      const headers = isFull ? linkToNext(url, 'page', String(Number(query.page) + 1)) : {};
      return server.onBranch(query.ref_name, Response.json(commits, { headers }));
    },
    'GET /repository/files/{file_path}/raw'({ params, query }) {
      const bytes = server.treeAt(query.ref).get(params.file_path);
      return bytes ? new Response(new Uint8Array(bytes)) : refuse(404, '404 File Not Found');
    },
    'HEAD /repository/files/{file_path}': ({ params, query }) =>
      new Response(null, { headers: { 'X-Gitlab-Last-Commit-Id': getLastCommitId(query.ref, params.file_path) } }),
    'POST /api/graphql'({ body: { variables } }) {
      if (variables.project !== server.repository.name) return { data: {} };
      const tree = server.treeAt(variables.ref);
      // As in GitLab, a missing file is left out, and bytes that are not UTF-8 do not survive.
      const found = variables.paths.filter((path) => tree.has(path)).slice(0, GITLAB_PAGE_LIMIT);
      const nodes = found.map((path) => ({ path, rawTextBlob: String(tree.get(path)) }));
      return { data: { project: { repository: { blobs: { nodes } } } } };
    },
    'POST /repository/commits'({ body }) {
      if (!server.canPush) return refuse(403, '403 Forbidden - You are not allowed to push into this branch');
      if (body.branch !== server.repository.branch) return refuse(400, 'You can only create or edit files on a branch');
      const fault = body.actions.map(findFault).find(Boolean);
      if (fault) return refuse(400, fault);
      const changes = body.actions.map(({ action, file_path: path, content, encoding }) => [
        path,
        action === 'delete' ? undefined : Buffer.from(content, encoding),
      ]);
      const parentId = server.head.id;
      return { id: server.push(Object.fromEntries(changes), body.commit_message), parent_ids: [parentId] };
    },
  };
}
