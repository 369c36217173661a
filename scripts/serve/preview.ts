import { existsSync, readFileSync, statSync } from 'node:fs';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import path from 'node:path';
import compression from 'compression';
import send from 'send';
import { HOST_FILE_NAMES } from '@/lib/hosts';
import { HASHED_FOLDERS, IMMUTABLE, REVALIDATE } from '@/lib/hosts/caching';
import { followRedirects, parseRedirects } from '@/lib/hosts/redirects-file';
import { SECURITY_HEADERS } from '@/lib/hosts/security-headers';
import { VERSION_FILE, VERSION_FILE_HEADERS } from '@/lib/model/version-file';

type Middleware = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

const HIDDEN = ['404', '404.html', ...HOST_FILE_NAMES].map((name) => `/${name}`);
/** Matches only simple paths, so that the redirect can never point to another host. */
const TRAILING_SLASH = /^((?:\/[\w-]+)+)\/(?=\?|$)/;

const compress = compression({
  // Partial responses are not compressed, because a range refers to the uncompressed bytes.
  filter: (request, response) => response.statusCode !== 206 && compression.filter(request, response),
}) as Middleware;

/** Maps a URL path to a file in `root`. A page takes precedence over a folder of the same name. */
function findFile(root: string, pathname: string): string | undefined {
  try {
    const name = decodeURIComponent(pathname);
    // Dotfiles, "..", double slashes and backslashes are rejected, except for files in /.well-known/.
    if (/\/[./]|\\/.test(name) && !/^\/\.well-known\/[\w-][\w.-]*$/.test(name)) return undefined;
    if (HIDDEN.includes(name)) return undefined;
    const candidates = name === '/' ? ['/index.html'] : [name, `${name}.html`];
    return candidates.find((file) => statSync(path.join(root, file), { throwIfNoEntry: false })?.isFile());
  } catch {
    // The URL has invalid escapes, a null byte or a name that is too long for the file system.
    return undefined;
  }
}

/** An existing file takes precedence over a redirect rule, unless the rule is forced. */
function findRedirect(root: string, url: string, hasFile: boolean): { status: number; target: string } | undefined {
  const file = path.join(root, '_redirects');
  for (const rule of parseRedirects(existsSync(file) ? readFileSync(file, 'utf8') : '').rules) {
    const target = (rule.force || !hasFile) && followRedirects(rule, url);
    if (target) return { status: rule.status, target };
  }
  return TRAILING_SLASH.test(url) && !hasFile ? { status: 301, target: url.replace(TRAILING_SLASH, '$1') } : undefined;
}

function sendNotFound(root: string, response: ServerResponse): void {
  const page = path.join(root, '404.html');
  response
    .writeHead(404, { 'Content-Type': 'text/html; charset=utf-8' })
    .end(existsSync(page) ? readFileSync(page) : '');
}

function handleRequest(root: string, request: IncomingMessage, response: ServerResponse): void {
  for (const [name, value] of Object.entries({ ...SECURITY_HEADERS, 'Cache-Control': REVALIDATE })) {
    response.setHeader(name, value);
  }
  if (request.method !== 'GET' && request.method !== 'HEAD') {
    response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    return;
  }
  const { url = '' } = request;
  const file = findFile(root, url.replace(/\?.*/, ''));
  const redirect = findRedirect(root, url, Boolean(file));
  if (redirect) response.writeHead(redirect.status, { Location: redirect.target }).end();
  else if (file) {
    if (file === `/${VERSION_FILE}`) response.setHeaders(new Headers(VERSION_FILE_HEADERS));
    if (HASHED_FOLDERS.some((folder) => file.startsWith(folder))) response.setHeader('Cache-Control', IMMUTABLE);
    send(request, encodeURI(file), { root, cacheControl: false, dotfiles: 'allow' }).pipe(response);
  } else sendNotFound(root, response);
}

/** Serves an export as a CDN would: clean URLs, real 404s, compression, ranges, and the hosts' headers and aliases. */
export function createPreview(root: string): Server {
  return createServer((request, response) => compress(request, response, () => handleRequest(root, request, response)));
}
