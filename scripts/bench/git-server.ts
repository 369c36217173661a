// Serves the tests' GitLab, which keeps its repository in memory, to a real browser.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import type { Repository } from '@/editor/setup';
import { getSettings } from '@/lib/source/settings';
import { listFiles } from '../support/files';
import { compress, serveOverHttp2 } from './cdn';

/** The tests have no type annotations, so this is imported by a name that the type checker does not follow. */
const TEST_SERVERS = '../../e2e/support/git-api/servers';

interface GitServer {
  repository: Repository;
  token: string;
  fetch: typeof fetch;
}

/** They let a page on another origin use the API, and keep the answer to a preflight request. */
const CORS_HEADERS = {
  'access-control-allow-origin': '*',
  'access-control-allow-headers': 'authorization, content-type',
  'access-control-allow-methods': 'GET, HEAD, POST',
  'access-control-expose-headers': 'Link, X-Gitlab-Last-Commit-Id',
  'access-control-max-age': '7200',
};

function readHotelFiles(): Record<string, Buffer> {
  const { contentDir, messagesDir } = getSettings();
  const folders = Object.entries({ content: contentDir, messages: messagesDir, public: 'public' });
  return Object.fromEntries(
    folders.flatMap(([name, folder]) =>
      listFiles(folder).map((file) => [`${name}/${file}`, readFileSync(path.join(folder, file))]),
    ),
  );
}

/** Starts a GitLab that has the selected hotel's files. */
export async function startGitServer(): Promise<{ git: GitServer; url: string }> {
  const { GitServer } = await import(TEST_SERVERS);
  const git: GitServer = new GitServer('gitlab', readHotelFiles(), 'main');
  const url: string = await serveOverHttp2(async (request, response) => {
    const { method } = request;
    if (method === 'OPTIONS') return void response.writeHead(204, CORS_HEADERS).end();
    const reply = await git.fetch(git.repository.server + request.url, {
      method,
      headers: { authorization: request.headers.authorization ?? '', 'content-type': 'application/json' },
      body: method === 'POST' ? (await buffer(request)).toString() : undefined,
    });
    const headers = [...reply.headers].map(([name, value]) => [name, value.replace(git.repository.server, url)]);
    response.writeHead(reply.status, { ...Object.fromEntries(headers), ...CORS_HEADERS, 'content-encoding': 'br' });
    response.end(compress(Buffer.from(await reply.arrayBuffer())));
  });
  return { git, url };
}
