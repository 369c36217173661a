// Reads files, their history and the deployment status from GitHub, Gitea or GitLab. Only Sveltia writes.
import { HOTEL_FOLDERS } from '@/lib/model/snapshot';
import { apiRoot, type Repository } from '../setup';

export interface Version {
  commit: string;
  author: string;
  date: string;
}

/** The commit status that `npm run publish:site` has posted. */
export interface DeployStatus {
  state: 'building' | 'live' | 'failed';
  reason: string;
  logUrl?: string;
}

export interface Host {
  /** The branch's newest commit. */
  head(): Promise<string>;
  files(commit: string): Promise<{ path: string; sha: string }[]>;
  read(path: string, commit: string): Promise<Blob>;
  /** The commits that changed a file, newest first. */
  versions(path: string): Promise<Version[]>;
  deployStatus(commit: string): Promise<DeployStatus | undefined>;
}

type Query = Record<string, string>;

/** Requests paths below the repository's API URL. */
interface Client {
  get(path: string, query?: Query, accept?: string): Promise<Response>;
  getJson<T>(path: string, query?: Query): Promise<T>;
}

interface CommitStatus {
  id: number;
  context?: string;
  /** GitHub's name for `status`. */
  state?: string;
  status?: string;
  description?: string | null;
  target_url?: string | null;
}

interface GitHubTree {
  tree: { path: string; sha: string; type: string }[] | null;
  truncated: boolean;
}

interface GitHubCommit {
  sha: string;
  commit: { author: { name: string; date: string } };
}

interface GitLabTreeEntry {
  id: string;
  path: string;
  type: string;
}

interface GitLabCommit {
  id: string;
  author_name: string;
  committed_date: string;
}

const STATUS_CONTEXT = 'site/publish';
const MAX_VERSIONS = '20';

/** Every other state is a failure. */
const STATES: Record<string, DeployStatus['state']> = { success: 'live', pending: 'building', running: 'building' };

function toPublication(status: CommitStatus | undefined): DeployStatus | undefined {
  if (!status) return undefined;
  const url = status.target_url ?? '';
  return {
    state: STATES[status.state ?? status.status ?? ''] ?? 'failed',
    reason: status.description ?? '',
    // The editor links to it, so it must not be a javascript: URL.
    logUrl: /^https?:/.test(url) ? url : undefined,
  };
}

const encodePath = (path: string): string => path.split('/').map(encodeURIComponent).join('/');

/** Gitea's API is modelled on GitHub's. */
function createGitHubOrGiteaHost({ backend, branch }: Repository, { get, getJson }: Client): Host {
  const isGitea = backend === 'gitea';
  return {
    async head() {
      const { commit } = await getJson<{ commit: { id?: string; sha: string } }>(`branches/${encodePath(branch)}`);
      return commit.id ?? commit.sha;
    },
    async files(commit) {
      const entries = [];
      // Only Gitea paginates a tree. GitHub returns up to 100,000 entries at once.
      for (let page = 1; ; page++) {
        const query = { recursive: 'true', ...(isGitea && { page: String(page) }) };
        const { tree, truncated } = await getJson<GitHubTree>(`git/trees/${commit}`, query);
        entries.push(...(tree ?? []));
        if (!isGitea || !truncated || !tree) return entries.filter(({ type }) => type === 'blob');
      }
    },
    async read(path, commit) {
      const response = isGitea
        ? await get(`media/${encodePath(path)}`, { ref: commit })
        : await get(`contents/${encodePath(path)}`, { ref: commit }, 'application/vnd.github.raw');
      return response.blob();
    },
    async versions(path) {
      const query = { sha: branch, path, [isGitea ? 'limit' : 'per_page']: MAX_VERSIONS };
      const commits = await getJson<GitHubCommit[]>('commits', query);
      return commits.map(({ sha, commit: { author } }) => ({ commit: sha, author: author.name, date: author.date }));
    },
    async deployStatus(commit) {
      const { statuses } = await getJson<{ statuses: CommitStatus[] | null }>(`commits/${commit}/status`);
      return toPublication(statuses?.find(({ context }) => context === STATUS_CONTEXT));
    },
  };
}

function createGitLabHost({ branch }: Repository, { get, getJson }: Client): Host {
  async function listTree(query: Query): Promise<GitLabTreeEntry[]> {
    const entries: GitLabTreeEntry[] = [];
    let page: string | null = '1';
    while (page) {
      const response = await get('repository/tree', { ...query, per_page: '100', page });
      entries.push(...((await response.json()) as GitLabTreeEntry[]));
      page = response.headers.get('X-Next-Page');
    }
    return entries;
  }

  return {
    async head() {
      const { commit } = await getJson<{ commit: GitLabCommit }>(`repository/branches/${encodeURIComponent(branch)}`);
      return commit.id;
    },
    async files(commit) {
      // A request returns at most 100 entries, so only the hotel's folders are listed in full.
      const folders = (await listTree({ ref: commit })).filter(({ path }) => HOTEL_FOLDERS.includes(path));
      const trees = await Promise.all(folders.map(({ path }) => listTree({ ref: commit, path, recursive: 'true' })));
      return trees.flat().flatMap(({ id, path, type }) => (type === 'blob' ? { path, sha: id } : []));
    },
    async read(path, commit) {
      const response = await get(`repository/files/${encodeURIComponent(path)}/raw`, { ref: commit, lfs: 'true' });
      return response.blob();
    },
    async versions(path) {
      const query = { ref_name: branch, path, per_page: MAX_VERSIONS };
      const commits = await getJson<GitLabCommit[]>('repository/commits', query);
      return commits.map(({ id, author_name: author, committed_date: date }) => ({ commit: id, author, date }));
    },
    async deployStatus(commit) {
      const query = { name: STATUS_CONTEXT, per_page: '100' };
      const statuses = await getJson<CommitStatus[]>(`repository/commits/${commit}/statuses`, query);
      // A commit can be deployed more than once, and not every GitLab version can sort the statuses for us.
      return toPublication(statuses.toSorted((a, b) => b.id - a.id)[0]);
    },
  };
}

export function createHost(repository: Repository, getToken: () => string | undefined): Host {
  const isGitLab = repository.backend === 'gitlab';
  const project = isGitLab ? `projects/${encodeURIComponent(repository.name)}` : `repos/${repository.name}`;

  async function get(path: string, query: Query = {}, accept = '*/*'): Promise<Response> {
    const url = new URL(`${apiRoot(repository)}/${project}/${path}`);
    url.search = new URLSearchParams(query).toString();
    const headers = { Authorization: `Bearer ${getToken()}`, Accept: accept };
    const response = await fetch(url.href, { headers, cache: 'no-cache' });
    if (!response.ok) throw new Error(`The git server answered ${response.status}.`, { cause: response.status });
    return response;
  }

  const client: Client = { get, getJson: async (path, query) => (await get(path, query)).json() };
  return isGitLab ? createGitLabHost(repository, client) : createGitHubOrGiteaHost(repository, client);
}
