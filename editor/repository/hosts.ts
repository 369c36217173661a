import { HOTEL_FOLDERS } from '@/lib/model/snapshot';
import { apiRoot, type Repository } from '../setup';

export interface Version {
  commit: string;
  author: string;
  date: string;
}

/** What `npm run publish:site` has reported on a commit. */
export interface Publication {
  state: 'building' | 'live' | 'failed';
  reason: string;
  logUrl?: string;
}

/** What the editor reads from a git server for itself. Only Sveltia writes. */
export interface Host {
  head(): Promise<string>;
  files(commit: string): Promise<{ path: string; sha: string }[]>;
  read(path: string, commit: string): Promise<Blob>;
  /** The newest first. */
  versions(path: string): Promise<Version[]>;
  publication(commit: string): Promise<Publication | undefined>;
}

const CONTEXT = 'site/publish';
const MOST_VERSIONS = 20;

type Get = (path: string) => Promise<Response>;
type Json = <T>(path: string) => Promise<T>;

interface Status {
  context?: string;
  /** GitHub says `state`, the others `status`. */
  state?: string;
  status?: string;
  description?: string | null;
  target_url?: string | null;
}

function toPublication(found?: Status): Publication | undefined {
  if (!found) return undefined;
  const word = found.state ?? found.status ?? '';
  const state = word === 'success' ? 'live' : ['pending', 'running'].includes(word) ? 'building' : 'failed';
  return { state, reason: found.description ?? '', logUrl: /^https?:.*/.exec(found.target_url ?? '')?.[0] };
}

const encodePath = (path: string): string => path.split('/').map(encodeURIComponent).join('/');

/** Gitea's API follows GitHub's. */
function gitHubOrGitea({ backend, branch }: Repository, get: Get, json: Json): Host {
  const isGitea = backend === 'gitea';
  return {
    async head() {
      const { commit } = await json<{ commit: { id?: string; sha: string } }>(`branches/${encodePath(branch)}`);
      return commit.id ?? commit.sha;
    },
    async files(commit) {
      const all = [];
      for (let page = 1, more = true; more; page++) {
        type Tree = { tree: { path: string; sha: string; type: string }[] | null; truncated: boolean };
        const { tree, truncated } = await json<Tree>(`git/trees/${commit}?recursive=1&page=${page}`);
        all.push(...(tree ?? []));
        more = isGitea && truncated && Boolean(tree);
      }
      return all.filter(({ type }) => type === 'blob');
    },
    read: async (path, commit) =>
      (await get(`${isGitea ? 'media' : 'contents'}/${encodePath(path)}?ref=${commit}`)).blob(),
    async versions(path) {
      const size = isGitea ? 'limit' : 'per_page';
      const query = new URLSearchParams({ sha: branch, path, [size]: String(MOST_VERSIONS) });
      type Commit = { sha: string; commit: { author: { name: string; date: string } } };
      const commits = await json<Commit[]>(`commits?${query}`);
      return commits.map(({ sha, commit: { author } }) => ({ commit: sha, author: author.name, date: author.date }));
    },
    async publication(commit) {
      const { statuses } = await json<{ statuses: Status[] | null }>(`commits/${commit}/status`);
      return toPublication(statuses?.find(({ context }) => context === CONTEXT));
    },
  };
}

function gitLab({ branch }: Repository, get: Get, json: Json): Host {
  async function tree(commit: string, folder = ''): Promise<{ id: string; path: string; type: string }[]> {
    const all = [];
    for (let page: string | null = '1'; page;) {
      const query = { ref: commit, path: folder, recursive: String(Boolean(folder)), per_page: '100', page };
      const response = await get(`repository/tree?${new URLSearchParams(query)}`);
      all.push(...((await response.json()) as { id: string; path: string; type: string }[]));
      page = response.headers.get('X-Next-Page');
    }
    return all;
  }
  return {
    head: async () =>
      (await json<{ commit: { id: string } }>(`repository/branches/${encodeURIComponent(branch)}`)).commit.id,
    async files(commit) {
      const folders = (await tree(commit)).filter(({ path }) => HOTEL_FOLDERS.includes(path));
      const all = await Promise.all(folders.map(({ path }) => tree(commit, path)));
      return all.flat().flatMap(({ id, path, type }) => (type === 'blob' ? { path, sha: id } : []));
    },
    read: async (path, commit) =>
      (await get(`repository/files/${encodeURIComponent(path)}/raw?ref=${commit}&lfs=true`)).blob(),
    async versions(path) {
      const query = new URLSearchParams({ ref_name: branch, path, per_page: String(MOST_VERSIONS) });
      type Commit = { id: string; author_name: string; committed_date: string };
      const commits = await json<Commit[]>(`repository/commits?${query}`);
      return commits.map(({ id, author_name: author, committed_date: date }) => ({ commit: id, author, date }));
    },
    async publication(commit) {
      const query = new URLSearchParams({ name: CONTEXT, sort: 'desc' });
      return toPublication((await json<Status[]>(`repository/commits/${commit}/statuses?${query}`))[0]);
    },
  };
}

export function createHost(repository: Repository, token: () => string | undefined): Host {
  const isGitLab = repository.backend === 'gitlab';
  const project = isGitLab ? `projects/${encodeURIComponent(repository.name)}` : `repos/${repository.name}`;
  const get: Get = async (path) => {
    const accept = path.startsWith('contents/') ? 'application/vnd.github.raw' : '*/*';
    const headers = { Authorization: `Bearer ${token()}`, Accept: accept };
    const response = await fetch(`${apiRoot(repository)}/${project}/${path}`, { headers, cache: 'no-cache' });
    if (!response.ok) throw new Error(`The git server answered ${response.status}.`, { cause: response.status });
    return response;
  };
  const json: Json = async (path) => (await get(path)).json();
  return (isGitLab ? gitLab : gitHubOrGitea)(repository, get, json);
}
