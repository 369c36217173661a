import { Branches, Commits, Repositories, RepositoryFiles, Users, type CommitAction } from '@gitbeaker/core';
import { createRequesterFn } from '@gitbeaker/requester-utils';
import { HOTEL_FOLDERS } from '@/lib/model/snapshot';
import { apiRoot, type Repository } from '../../setup';
import { COMMITS_PER_PAGE, HostError, type CommitRequest, type FileChange, type FileEntry, type Host } from '../host';
import { toBase64 } from './base64';
import { readInBatches } from './batches';

const BLOBS_QUERY = `query ($project: ID!, $ref: String!, $paths: [String!]!) {
  project(fullPath: $project) { repository { blobs(ref: $ref, paths: $paths) { nodes { path rawTextBlob } } } }
}`;

/** GitLab does not support page numbers for a tree. Gitbeaker follows the `Link` header, which a browser may read. */
const TREE_PAGING = { pagination: 'keyset', perPage: 100 } as const;

const RAW_FILE_ENDPOINT = /\/repository\/files\/[^/]+\/raw$/;

interface BlobsReply {
  data?: { project?: { repository?: { blobs?: { nodes: { path: string; rawTextBlob: string | null }[] } } } | null };
}

/** Sends Gitbeaker's requests through our `fetch`. A file is returned as a blob, so that its bytes stay as they are. */
function createRequester(hostFetch: typeof fetch): ReturnType<typeof createRequesterFn> {
  return createRequesterFn(
    async (_resource, options) => options,
    async (endpoint, { prefixUrl, searchParams, method, headers, body } = {}) => {
      const url = `${String(prefixUrl).replace(/\/?$/, '/')}${endpoint}${searchParams ? `?${searchParams}` : ''}`;
      const response = await hostFetch(url, { method, headers, body } as RequestInit);
      return {
        status: response.status,
        headers: Object.fromEntries(response.headers),
        body: RAW_FILE_ENDPOINT.test(endpoint) ? await response.blob() : await response.json(),
      };
    },
  );
}

async function hashAsGit(blob: Blob): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-1', await new Blob([`blob ${blob.size}\0`, blob]).arrayBuffer());
  return [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, '0')).join('');
}

async function listFilesAfter({ baseShas, changes }: CommitRequest): Promise<FileEntry[]> {
  const shas = new Map(baseShas);
  for (const { path, content } of changes) {
    if (content) shas.set(path, await hashAsGit(content));
    else shas.delete(path);
  }
  return [...shas].map(([path, sha]) => ({ path, sha }));
}

export function createHost(repository: Repository, hostFetch: typeof fetch): Host {
  const { server, name: project, branch } = repository;
  // `hostFetch` handles timeouts and rate limits, and the bundle leaves Gitbeaker's rate limiter out.
  const options = { host: server, requesterFn: createRequester(hostFetch), queryTimeout: null, rateLimits: {} };
  const branches = new Branches(options);
  const commits = new Commits(options);
  const repositories = new Repositories(options);
  const repositoryFiles = new RepositoryFiles(options);

  const getHead = async (): Promise<string> => (await branches.show(project, branch)).commit.id;

  /** The files of the last commit that this tab has made. Listing them again would take a request for every 100. */
  let lastSaved: { commit: string; files: FileEntry[] } | undefined;

  /** Undefined if the commit has no such folder. */
  async function listFolder(ref: string, folder: string): Promise<FileEntry[] | undefined> {
    try {
      const tree = await repositories.allRepositoryTrees(project, {
        ref,
        path: folder,
        recursive: true,
        ...TREE_PAGING,
      });
      return tree.flatMap(({ id, path, type }) => (type === 'blob' ? { path, sha: id } : []));
    } catch (error) {
      if (error instanceof HostError && error.reason === 'notFound') return undefined;
      throw error;
    }
  }

  /** The REST API takes a request for each file, and GitLab.com limits a user's requests. */
  async function readBatch(ref: string, files: FileEntry[]): Promise<Map<string, Blob>> {
    const response = await hostFetch(`${server}/api/graphql`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify({ query: BLOBS_QUERY, variables: { project, ref, paths: files.map(({ path }) => path) } }),
    });
    const { data } = (await response.json()) as BlobsReply;
    const found = new Map<string, Blob>();
    for (const { path, rawTextBlob } of data?.project?.repository?.blobs?.nodes ?? []) {
      const blob = new Blob([rawTextBlob ?? '']);
      // GraphQL converts a text that is not UTF-8, and its hash then differs.
      const sha = await hashAsGit(blob);
      if (files.some((file) => file.path === path && file.sha === sha)) found.set(path, blob);
    }
    return found;
  }

  /** Gitbeaker can ask for this only together with the file's content, which may be a film. */
  async function getLastCommitId(path: string, ref: string): Promise<string> {
    const file = `projects/${encodeURIComponent(project)}/repository/files/${encodeURIComponent(path)}`;
    const { headers } = await hostFetch(`${apiRoot(repository)}/${file}?ref=${ref}`, { method: 'HEAD' });
    // A proxy may remove the header. Without any id, GitLab would overwrite a colleague's change.
    return headers.get('X-Gitlab-Last-Commit-Id') ?? ref;
  }

  /** With `lastCommitId`, GitLab refuses to change a file that someone has changed since. */
  async function toAction({ baseId, baseShas }: CommitRequest, { path, content }: FileChange): Promise<CommitAction> {
    const data = content && { content: await toBase64(content), encoding: 'base64' as const };
    if (!baseShas.has(path)) return { action: 'create', filePath: path, ...data };
    const lastCommitId = await getLastCommitId(path, baseId);
    return { action: content ? 'update' : 'delete', filePath: path, lastCommitId, ...data };
  }

  return {
    async getUser() {
      const { name } = await new Users(options).showCurrentUser();
      return { name, canWrite: (await branches.show(project, branch)).can_push };
    },

    getHead,

    async listFiles(ref) {
      if (lastSaved?.commit === ref) return lastSaved.files;
      // A request returns at most 100 entries, so only the hotel's folders are listed.
      const trees = await Promise.all(HOTEL_FOLDERS.map((folder) => listFolder(ref, folder)));
      if (!trees.some(Boolean)) throw new HostError('notFound');
      return trees.flatMap((files) => files ?? []);
    },

    readFiles: (ref, files) =>
      readInBatches(files, {
        readBatch: (batch) => readBatch(ref, batch),
        readOne: async ({ path }) => (await repositoryFiles.showRaw(project, path, ref, { lfs: true })) as Blob,
      }),

    async listCommits(path, page) {
      const query = { refName: branch, path: path || undefined, page, perPage: COMMITS_PER_PAGE };
      return (await commits.all(project, query)).map((commit) => ({
        id: commit.id,
        parentId: commit.parent_ids?.[0],
        author: commit.author_name,
        date: commit.committed_date ?? commit.created_at,
        message: commit.message,
      }));
    },

    async commit(request) {
      const actions = await Promise.all(request.changes.map((change) => toAction(request, change)));
      // GitLab guards only the files that a commit changes, so the branch is checked as late as possible.
      if ((await getHead()) !== request.baseId) throw new HostError('conflict');
      const { id, parent_ids: parentIds } = await commits.create(project, branch, request.message, actions);
      // A colleague's commit may have come in between.
      if (parentIds?.[0] === request.baseId) lastSaved = { commit: id, files: await listFilesAfter(request) };
      return id;
    },
  };
}
