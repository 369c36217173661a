// Serves the editor on loopback, and implements the few Gitea API endpoints that it calls on top of the hotel's folders.
// That way the same editor that staff use works locally, in any browser and without git.
import { randomUUID } from 'node:crypto';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import send from 'send';
import { SETUP_FILE, type EditorSetup } from '@/editor/setup';
import { HttpError, applyChanges, getHeadHash, listTree, readFileAt, listVersions, type Change } from './local-folder';
import { EDITOR_HEADERS, editorPage, readSetup } from './page';

const REPOSITORY = 'this/folder';

async function handleApiRequest(request: IncomingMessage, { pathname, searchParams }: URL): Promise<unknown> {
  const route = decodeURIComponent(pathname).replace('/api/v1/', '').replace(`repos/${REPOSITORY}`, '');
  const readPostedFiles = async <T>(): Promise<T[]> => ((await json(request)) as { files: T[] }).files;
  const read = (name: string): object => ({
    path: name,
    encoding: 'base64',
    content: readFileAt(name).toString('base64'),
  });
  if (route.startsWith('/media/'))
    return readFileAt(route.replace(/^\/media\/(main\/)?/, ''), searchParams.get('ref') ?? '');
  if (route.startsWith('/git/trees/')) return { tree: listTree(), truncated: false };
  switch (`${request.method} ${route}`) {
    case 'GET version':
      return { version: '1.25.0' };
    case 'GET user':
      return { id: 1, login: 'local', full_name: '', email: '' };
    case 'GET settings/api':
      return { default_paging_num: 500 };
    case 'GET ':
      return { default_branch: 'main', permissions: { pull: true, push: true } };
    case 'GET /branches/main':
      return { commit: { id: getHeadHash(), message: '' } };
    case 'GET /commits':
      return listVersions(searchParams.get('path') ?? '').map((time) => ({
        sha: String(time),
        commit: { author: { name: '', date: new Date(time).toISOString() } },
      }));
    case 'POST /file-contents':
      return (await readPostedFiles<string>()).map(read);
    case 'POST /contents':
      return {
        files: await applyChanges(await readPostedFiles<Change>()),
        commit: { sha: getHeadHash(), created: new Date() },
      };
  }
  if (route.endsWith('/status')) return { statuses: [] };
  throw new HttpError(404, 'The editor’s server has no such URL.');
}

export function createEditorServer(bundle: string, siteUrl: string): Server {
  const localToken = randomUUID();

  async function handleRequest(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    const { host = '', authorization } = request.headers;
    // This prevents DNS rebinding, where another site points its own host name at this machine.
    if (!/^(localhost|127\.0\.0\.1):\d+$/.test(host))
      throw new HttpError(403, 'The editor is only available on localhost.');
    const url = new URL(`http://${host}${request.url}`);
    const setup = async (): Promise<EditorSetup> => ({
      ...(await readSetup({ backend: 'gitea', server: url.origin, name: REPOSITORY, branch: 'main' })),
      siteUrl,
      localToken,
    });
    if (url.pathname === `/${SETUP_FILE}`) return setup();
    if (url.pathname === '/')
      return void response.setHeader('Content-Type', 'text/html').end(editorPage(await setup()));
    if (!url.pathname.startsWith('/api/'))
      return void send(request, url.pathname, { root: bundle, cacheControl: false }).pipe(response);
    if (authorization?.split(' ')[1] !== localToken)
      throw new HttpError(401, 'The editor was restarted. Reload this page.');
    return handleApiRequest(request, url);
  }

  return createServer((request, response) => {
    const reply = (status: number, body: unknown): unknown =>
      Buffer.isBuffer(body)
        ? response.writeHead(status, { 'Content-Type': 'application/octet-stream' }).end(body)
        : response.writeHead(status, { 'Content-Type': 'application/json' }).end(JSON.stringify(body));
    for (const [name, value] of Object.entries(EDITOR_HEADERS)) response.setHeader(name, value);
    handleRequest(request, response).then(
      (body) => body === undefined || reply(200, body),
      (error: Error) => reply(error instanceof HttpError ? error.status : 500, { message: error.message }),
    );
  });
}
