// Plain JavaScript with no packages, so that it can also tell of an install that failed.
/* global AbortSignal, console, fetch */
import { execFileSync } from 'node:child_process';

/** The editor looks for the commit status of this name. */
export const CONTEXT = 'site/publish';

/** GitHub's limit. */
export const DESCRIPTION_LENGTH = 140;

/** @typedef {Record<string, string | undefined>} Env */

/** @param {Env} env */
export const branchOf = (env) => env.EDITOR_BRANCH?.trim() || 'main';

/** @param {Env} env */
const commitOf = (env) => env.PUBLISH_COMMIT || execFileSync('git', ['rev-parse', 'HEAD'], { encoding: 'utf8' }).trim();

/** @param {Env} env */
function repositoryUrl({ EDITOR_BACKEND: backend, EDITOR_REPOSITORY: name, EDITOR_SERVER }) {
  const server = EDITOR_SERVER?.trim().replace(/\/+$/, '');
  if (name && backend === 'gitlab')
    return `${server || 'https://gitlab.com'}/api/v4/projects/${encodeURIComponent(name)}`;
  if (name && backend === 'gitea' && server) return `${server}/api/v1/repos/${name}`;
  if (name && backend === 'github')
    return `${server && server !== 'https://github.com' ? `${server}/api/v3` : 'https://api.github.com'}/repos/${name}`;
  throw new Error('EDITOR_BACKEND, EDITOR_REPOSITORY or EDITOR_SERVER is missing or wrong');
}

/**
 * @param {Env} env
 * @param {string} path
 * @param {object} [body]
 */
async function request(env, path, body) {
  const response = await fetch(`${repositoryUrl(env)}/${path}`, {
    method: body ? 'POST' : 'GET',
    headers: { Authorization: `Bearer ${env.PUBLISH_TOKEN}`, 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(30_000),
  });
  if (!response.ok) throw new Error(`the git server answered ${response.status}`);
  return response.json();
}

/**
 * Whether the branch has moved on, so that another run publishes something newer. Where that is unknown, it has not.
 * @param {Env} env
 */
export async function isSuperseded(env) {
  if (!env.PUBLISH_TOKEN) return false;
  const branches = env.EDITOR_BACKEND === 'gitlab' ? 'repository/branches' : 'branches';
  try {
    const { commit } = await request(env, `${branches}/${encodeURIComponent(branchOf(env))}`);
    return (commit.id ?? commit.sha) !== commitOf(env);
  } catch (error) {
    console.warn(`Warning: the branch’s newest commit is unknown: ${error.message}.`);
    return false;
  }
}

/**
 * Tells the editor how publishing stands. Without a token nobody is told. False when the server did not take it.
 * @param {Env} env
 * @param {'pending' | 'success' | 'failure'} state
 * @param {string} description
 */
export async function postStatus(env, state, description = '') {
  if (!env.PUBLISH_TOKEN) return true;
  const own =
    env.EDITOR_BACKEND === 'gitlab'
      ? { name: CONTEXT, state: state === 'failure' ? 'failed' : state, ref: branchOf(env) }
      : { context: CONTEXT, state };
  // GitHub refuses characters of four bytes.
  const text = description.replace(/[^\0-\uFFFF]/gu, '?').slice(0, DESCRIPTION_LENGTH);
  try {
    await request(env, `statuses/${commitOf(env)}`, {
      ...own,
      description: text,
      target_url: env.PUBLISH_LOG_URL || undefined,
    });
    return true;
  } catch (error) {
    console.warn(
      `Warning: the editor cannot be told "${state}": ${error.message}. Check PUBLISH_TOKEN and its rights.`,
    );
    return false;
  }
}
