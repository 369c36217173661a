import type { Repository } from '../../setup';
import { HostError, type Host } from '../host';
import { createHostFetch, type Credentials } from './host-fetch';

/** A browser downloads only the client that its hotel uses. */
const CLIENTS = {
  github: () => import('./github'),
  gitlab: () => import('./gitlab'),
  gitea: () => import('./gitea'),
  local: () => import('./local'),
};

export async function connectHost(repository: Repository, credentials: Credentials): Promise<Host> {
  const { createHost } = await CLIENTS[repository.backend]();
  const host = createHost(repository, createHostFetch(credentials));
  return {
    ...host,
    /** Each server rejects an outdated commit with another status, so the branch itself is asked whether it has moved. */
    async commit(request) {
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
    },
  };
}
