// Serves the editor and its API on loopback, so that the editor that staff use works locally, in any browser and without git.
import { randomUUID } from 'node:crypto';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import path from 'node:path';
import { json } from 'node:stream/consumers';
import send from 'send';
import type { Repository } from '@/editor/setup';
import { getSettings } from '@/lib/source/settings';
import { HttpError, sha1 } from './local-files';
import { localApi, type LocalApi } from './local-folder';
import { EDITOR_HEADERS } from './headers';
import { readHotelPage } from './page';
import type { PageFiles } from './page-files';

/** The browser keeps drafts under the repository's name, so each project folder has a name of its own. */
export function localRepository(origin: string): Repository {
  return { backend: 'local', server: origin, name: sha1(path.resolve(getSettings().contentDir)), branch: 'main' };
}

/** A call is `POST /api/<name>` with its input as JSON. */
async function handleApiRequest(request: IncomingMessage, name: string): Promise<unknown> {
  if (request.method !== 'POST' || !Object.hasOwn(localApi, name))
    throw new HttpError(404, 'The editor’s server has no such URL.');
  const input = await json(request).catch(() => {
    throw new HttpError(400, 'The request is not JSON.');
  });
  return localApi[name as keyof LocalApi](input as never);
}

export function createEditorServer(bundle: string, files: PageFiles, siteUrl: string): Server {
  const localToken = randomUUID();

  async function handleRequest(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    const { host = '', authorization } = request.headers;
    // This prevents DNS rebinding, where another site points its own host name at this machine.
    if (!/^(localhost|127\.0\.0\.1):\d+$/.test(host))
      throw new HttpError(403, 'The editor is only available on localhost.');
    const { origin, pathname } = new URL(`http://${host}${request.url}`);
    if (pathname === '/') {
      const { html } = await readHotelPage(localRepository(origin), files, { siteUrl, localToken });
      return void response.setHeader('Content-Type', 'text/html').end(html);
    }
    if (!pathname.startsWith('/api/'))
      return void send(request, pathname, { root: bundle, cacheControl: false }).pipe(response);
    if (authorization !== `Bearer ${localToken}`) throw new HttpError(401, 'The editor was restarted.');
    return handleApiRequest(request, pathname.slice('/api/'.length));
  }

  return createServer((request, response) => {
    function reply(status: number, body: unknown): void {
      response.writeHead(status, { 'Content-Type': 'application/json' }).end(JSON.stringify(body));
    }
    for (const [name, value] of Object.entries(EDITOR_HEADERS)) response.setHeader(name, value);
    handleRequest(request, response).then(
      (body) => body === undefined || reply(200, body),
      (error: Error) => reply(error instanceof HttpError ? error.status : 500, { message: error.message }),
    );
  });
}
