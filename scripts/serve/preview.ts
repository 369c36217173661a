import { existsSync, readFileSync, statSync } from 'node:fs';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import path from 'node:path';
import compression from 'compression';
import send from 'send';
import { HOST_FILE_NAMES } from '@/lib/hosts';
import { HASHED_FOLDERS, IMMUTABLE, REVALIDATE } from '@/lib/hosts/caching';
import { follow, parseRedirects } from '@/lib/hosts/redirects-file';
import { SECURITY_HEADERS } from '@/lib/hosts/security-headers';

type Middleware = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

const HIDDEN = ['404', '404.html', ...HOST_FILE_NAMES].map((name) => `/${name}`);
/** Admits nothing that could name another host. */
const TRAILING_SLASH = /^((?:\/[\w-]+)+)\/(?=\?|$)/;

const compress = compression({
  // A range counts the file's own bytes.
  filter: (request, response) => response.statusCode !== 206 && compression.filter(request, response),
}) as Middleware;

/** The page or file that an address names, as a path below the root. A page wins over its folder of the same name. */
function findFile(root: string, pathname: string): string | undefined {
  try {
    const name = decodeURIComponent(pathname);
    if (/\/[./]|\\/.test(name) && !/^\/\.well-known\/[\w-][\w.-]*$/.test(name)) return undefined;
    if (HIDDEN.includes(name)) return undefined;
    const candidates = name === '/' ? ['/index.html'] : [name, `${name}.html`];
    return candidates.find((file) => statSync(path.join(root, file), { throwIfNoEntry: false })?.isFile());
  } catch {
    // Broken escapes, a null byte or a name too long for the disk.
    return undefined;
  }
}

/** A file wins over a rule, unless the rule is forced. */
function findRedirect(root: string, url: string, hasFile: boolean): { status: number; target: string } | undefined {
  const file = path.join(root, '_redirects');
  for (const rule of parseRedirects(existsSync(file) ? readFileSync(file, 'utf8') : '').rules) {
    const target = (rule.force || !hasFile) && follow(rule, url);
    if (target) return { status: rule.status, target };
  }
  return TRAILING_SLASH.test(url) && !hasFile ? { status: 301, target: url.replace(TRAILING_SLASH, '$1') } : undefined;
}

function answerNotFound(root: string, response: ServerResponse): void {
  const page = path.join(root, '404.html');
  response
    .writeHead(404, { 'Content-Type': 'text/html; charset=utf-8' })
    .end(existsSync(page) ? readFileSync(page) : '');
}

function answer(root: string, request: IncomingMessage, response: ServerResponse): void {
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
    if (HASHED_FOLDERS.some((folder) => file.startsWith(folder))) response.setHeader('Cache-Control', IMMUTABLE);
    send(request, encodeURI(file), { root, cacheControl: false, dotfiles: 'allow' }).pipe(response);
  } else answerNotFound(root, response);
}

/** Serves an export as a CDN would: clean URLs, real 404s, compression, ranges, and the hosts' headers and aliases. */
export function createPreview(root: string): Server {
  return createServer((request, response) => compress(request, response, () => answer(root, request, response)));
}
