// The client of the server that `npm run edit` starts.
import type { LocalApi } from '@/scripts/editor/local-folder';
import type { Repository } from '../../setup';
import type { Host } from '../host';
import { fromBase64, toBase64 } from './base64';

export function createHost({ server }: Repository, hostFetch: typeof fetch): Host {
  async function call<Name extends keyof LocalApi>(
    name: Name,
    input: Parameters<LocalApi[Name]>[0],
  ): Promise<Awaited<ReturnType<LocalApi[Name]>>> {
    const response = await hostFetch(`${server}/api/${name}`, { method: 'POST', body: JSON.stringify(input) });
    return response.json();
  }

  return {
    getUser: async () => ({ name: '', canWrite: true }),
    getHead: () => call('getHead', {}),
    listFiles: (commitId) => call('listFiles', { commitId }),
    readFiles: async (_commitId, files) => (await call('readFiles', { files })).map(fromBase64),
    listCommits: (path, page) => call('listCommits', { path, page }),
    async commit({ baseId, message, changes }) {
      const encoded = changes.map(async ({ path, content }) => ({
        path,
        content: content && (await toBase64(content)),
      }));
      return call('commit', { baseId, message, changes: await Promise.all(encoded) });
    },
  };
}
