import type { Repository } from '../../setup';
import { HostError, type CommitRequest, type Host } from '../host';
import { createHostFetch, type Credentials } from './host-fetch';

/** A browser downloads only the client that its hotel uses. */
const CLIENTS = {
  github: () => import('./github'),
  gitlab: () => import('./gitlab'),
  gitea: () => import('./gitea'),
  local: () => import('./local'),
};

/** A reply may be anything, such as a proxy's page, and a client then fails with an error of its own. */
function withHostErrors<Input extends unknown[], Result>(
  method: (...input: Input) => Promise<Result>,
): (...input: Input) => Promise<Result> {
  return (...input) =>
    method(...input).catch((cause: unknown) => {
      throw cause instanceof HostError ? cause : new HostError('failed', { cause });
    });
}

/** Each server rejects an outdated commit with another status, so the branch itself is asked whether it has moved. */
async function commitAtBase(host: Host, request: CommitRequest): Promise<string> {
  async function assertBranchIsAtBase(cause?: unknown): Promise<void> {
    if ((await host.getHead()) !== request.baseId) throw new HostError('conflict', { cause });
  }
  await assertBranchIsAtBase();
  try {
    return await host.commit(request);
  } catch (error) {
    if (error instanceof HostError && ['failed', 'notFound'].includes(error.reason)) await assertBranchIsAtBase(error);
    throw error;
  }
}

export async function connectHost(repository: Repository, credentials: Credentials): Promise<Host> {
  const { createHost } = await CLIENTS[repository.backend]().catch((cause: unknown) => {
    throw new HostError('offline', { cause });
  });
  const host = createHost(repository, createHostFetch(credentials));
  return {
    getUser: withHostErrors(host.getUser),
    getHead: withHostErrors(host.getHead),
    listFiles: withHostErrors(host.listFiles),
    readFiles: withHostErrors(host.readFiles),
    listCommits: withHostErrors(host.listCommits),
    commit: withHostErrors((request) => commitAtBase(host, request)),
  };
}
