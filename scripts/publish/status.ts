// Reports to the git server how publishing a commit went. The server shows it beside the commit, with the log's link.
import { execFileSync } from 'node:child_process';

/** The name of the commit status. */
const CONTEXT = 'site/publish';

/** GitHub's limit. */
export const DESCRIPTION_LENGTH = 140;

const TIMEOUT_MS = 30_000;

type Env = Record<string, string | undefined>;

export function getBranch(env: Env): string {
  return env.EDITOR_BRANCH?.trim() || 'main';
}

function getCommit(env: Env): string {
  return env.PUBLISH_COMMIT || execFileSync('git', ['rev-parse', 'HEAD'], { encoding: 'utf8' }).trim();
}

function getRepositoryApiUrl({ EDITOR_BACKEND: backend, EDITOR_REPOSITORY: name, EDITOR_SERVER }: Env): string {
  const server = EDITOR_SERVER?.trim().replace(/\/+$/, '');
  if (name && backend === 'gitlab') {
    return `${server || 'https://gitlab.com'}/api/v4/projects/${encodeURIComponent(name)}`;
  }
  if (name && backend === 'gitea' && server) return `${server}/api/v1/repos/${name}`;
  if (name && backend === 'github') {
    const isEnterprise = server && server !== 'https://github.com';
    return isEnterprise ? `${server}/api/v3/repos/${name}` : `https://api.github.com/repos/${name}`;
  }
  throw new Error('EDITOR_BACKEND, EDITOR_REPOSITORY or EDITOR_SERVER is missing or wrong');
}

async function request(env: Env, path: string, body?: object): Promise<unknown> {
  const response = await fetch(`${getRepositoryApiUrl(env)}/${path}`, {
    method: body ? 'POST' : 'GET',
    headers: { Authorization: `Bearer ${env.PUBLISH_TOKEN}`, 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  if (!response.ok) throw new Error(`the git server answered ${response.status}`);
  return response.json();
}

async function findNewestCommit(env: Env): Promise<string | undefined> {
  if (env.PUBLISH_TOKEN) {
    const branches = env.EDITOR_BACKEND === 'gitlab' ? 'repository/branches' : 'branches';
    const branch = await request(env, `${branches}/${encodeURIComponent(getBranch(env))}`);
    const { commit } = branch as { commit: { id?: string; sha?: string } };
    return commit.id ?? commit.sha;
  }
  // GitLab gives a job no token for its API, but lets it read the repository that it cloned.
  const args = ['ls-remote', '--exit-code', 'origin', `refs/heads/${getBranch(env)}`];
  return execFileSync('git', args, { encoding: 'utf8', timeout: TIMEOUT_MS }).split('\t')[0];
}

/** Whether the branch has a newer commit, which another run will publish. False if that cannot be found out. */
export async function isSuperseded(env: Env): Promise<boolean> {
  // A run by hand has neither, and publishes the folder as it is.
  if (!env.PUBLISH_TOKEN && !env.PUBLISH_COMMIT) return false;
  try {
    return (await findNewestCommit(env)) !== getCommit(env);
  } catch (error) {
    console.warn(`Warning: the branch’s newest commit is unknown: ${(error as Error).message}.`);
    return false;
  }
}

/** Without a token it posts nothing. A failure is only a warning, because nothing depends on the status. */
export async function postStatus(env: Env, state: 'pending' | 'success' | 'failure', description = ''): Promise<void> {
  if (!env.PUBLISH_TOKEN) return;
  const status =
    env.EDITOR_BACKEND === 'gitlab'
      ? { name: CONTEXT, state: state === 'failure' ? 'failed' : state, ref: getBranch(env) }
      : { context: CONTEXT, state };
  try {
    await request(env, `statuses/${getCommit(env)}`, {
      ...status,
      // GitHub rejects four-byte characters, such as emoji.
      description: description.replace(/[^\0-\uFFFF]/gu, '?').slice(0, DESCRIPTION_LENGTH),
      target_url: env.PUBLISH_LOG_URL || undefined,
    });
  } catch (error) {
    const { message } = error as Error;
    console.warn(`Warning: the status "${state}" could not be posted: ${message}. Check PUBLISH_TOKEN and its rights.`);
  }
}
