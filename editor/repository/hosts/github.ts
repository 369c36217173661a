import { Octokit } from '@octokit/core';
import { apiRoot, type Repository } from '../../setup';
import { COMMITS_PER_PAGE, HostError, type FileChange, type Host } from '../host';
import { fromBase64, toBase64 } from './base64';
import { readInBatches } from './batches';

const FILE_MODE = '100644' as const;

export function createHost(repository: Repository, hostFetch: typeof fetch): Host {
  const { branch } = repository;
  const [owner = '', repo = ''] = repository.name.split('/');
  const octokit = new Octokit({ baseUrl: apiRoot(repository), request: { fetch: hostFetch } });
  // Octokit wraps whatever `fetch` throws.
  octokit.hook.error('request', (error) => {
    throw error.cause instanceof HostError ? error.cause : new HostError('failed', { cause: error });
  });
  const { request } = octokit;

  async function createBlob(content: Blob): Promise<string> {
    const blob = { owner, repo, content: await toBase64(content), encoding: 'base64' };
    return (await request('POST /repos/{owner}/{repo}/git/blobs', blob)).data.sha;
  }

  /** A token may have fewer rights than its user, and only a write shows that. An unused empty blob changes nothing. */
  async function canTokenWrite(): Promise<boolean> {
    try {
      await createBlob(new Blob());
      return true;
    } catch (error) {
      if (error instanceof HostError && ['forbidden', 'notFound'].includes(error.reason)) return false;
      throw error;
    }
  }

  async function createTree(baseId: string, changes: FileChange[]): Promise<string> {
    const base = await request('GET /repos/{owner}/{repo}/git/commits/{commit_sha}', {
      owner,
      repo,
      commit_sha: baseId,
    });
    const tree = [];
    // GitHub asks for writes to be made one after another.
    for (const { path, content } of changes) {
      tree.push({ path, mode: FILE_MODE, type: 'blob' as const, sha: content ? await createBlob(content) : null });
    }
    const { data } = await request('POST /repos/{owner}/{repo}/git/trees', {
      owner,
      repo,
      base_tree: base.data.tree.sha,
      tree,
    });
    return data.sha;
  }

  return {
    async getUser() {
      const { data: user } = await request('GET /user');
      const { data: details } = await request('GET /repos/{owner}/{repo}', { owner, repo });
      return { name: user.name || user.login, canWrite: Boolean(details.permissions?.push) && (await canTokenWrite()) };
    },

    async getHead() {
      const { data } = await request('GET /repos/{owner}/{repo}/branches/{branch}', { owner, repo, branch });
      return data.commit.sha;
    },

    async listFiles(commitId) {
      const query = { owner, repo, tree_sha: commitId, recursive: '1' };
      const { data } = await request('GET /repos/{owner}/{repo}/git/trees/{tree_sha}', query);
      // This happens only beyond 100,000 files.
      if (data.truncated) throw new HostError('failed');
      return data.tree.filter(({ type }) => type === 'blob').map(({ path, sha }) => ({ path, sha }));
    },

    readFiles: (_commitId, files) =>
      readInBatches(files, {
        async readOne({ sha }) {
          const { data } = await request('GET /repos/{owner}/{repo}/git/blobs/{file_sha}', {
            owner,
            repo,
            file_sha: sha,
          });
          return fromBase64(data.content);
        },
      }),

    async listCommits(path, page) {
      const query = { owner, repo, sha: branch, path: path || undefined, page, per_page: COMMITS_PER_PAGE };
      const { data } = await request('GET /repos/{owner}/{repo}/commits', query);
      return data.map(({ sha, parents, commit }) => ({
        id: sha,
        parentId: parents[0]?.sha,
        author: commit.author?.name ?? '',
        date: commit.committer?.date ?? '',
        message: commit.message,
      }));
    },

    async commit({ baseId, message, changes }) {
      const commit = { owner, repo, message, tree: await createTree(baseId, changes), parents: [baseId] };
      const { sha } = (await request('POST /repos/{owner}/{repo}/git/commits', commit)).data;
      // Without `force`, the branch moves only if it is still at the new commit's parent.
      await request('PATCH /repos/{owner}/{repo}/git/refs/{ref}', {
        owner,
        repo,
        ref: `heads/${branch}`,
        sha,
        force: false,
      });
      return sha;
    },
  };
}
