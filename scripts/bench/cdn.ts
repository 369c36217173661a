// Puts a server behind what a CDN adds: HTTP/2, Brotli and a cache.
import { execFileSync } from 'node:child_process';
import { X509Certificate, createHash } from 'node:crypto';
import { get, type IncomingMessage, type OutgoingHttpHeaders, type Server } from 'node:http';
import { createSecureServer, type Http2ServerRequest, type Http2ServerResponse } from 'node:http2';
import { buffer } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { brotliCompressSync, constants } from 'node:zlib';
import { listen } from '../serve/listen';
import { BROWSER_FLAGS } from '../support/browser';
import { createPreview } from '../serve/preview';

/** Lighthouse's slow 4G, in ms and bytes a second. */
export const SLOW_4G = { offline: false, latency: 562.5, downloadThroughput: 188_743, uploadThroughput: 86_400 };

/** A CDN compresses as it sends, so it uses a fast level. */
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 4 } };
const TEXT_TYPES = /text|javascript|json|xml/;
/** These describe the origin's connection and body, which the CDN replaces. */
const ORIGIN_HEADERS = ['connection', 'keep-alive', 'transfer-encoding', 'content-length', 'accept-ranges'];

/** Browsers speak HTTP/2 only over TLS. This is a throwaway key with its certificate. */
const PEM = execFileSync(
  'openssl',
  'req -x509 -newkey rsa:2048 -nodes -keyout - -days 1 -subj /CN=127.0.0.1'.split(' '),
  { stdio: 'pipe' },
);
const PUBLIC_KEY = new X509Certificate(PEM).publicKey.export({ type: 'spki', format: 'der' });

/** Chromium trusts this one key. If it merely ignored certificate errors, it would cache nothing. */
export const CDN_BROWSER_FLAGS = [
  ...BROWSER_FLAGS,
  `--ignore-certificate-errors-spki-list=${createHash('sha256').update(PUBLIC_KEY).digest('base64')}`,
];

interface CachedResponse {
  status: number;
  headers: OutgoingHttpHeaders;
  body: Buffer;
}

export function compress(body: Buffer): Buffer {
  return brotliCompressSync(body, BROTLI);
}

/** Answers on loopback until the process ends, and returns the URL. */
export async function serveOverHttp2(
  handler: (request: Http2ServerRequest, response: Http2ServerResponse) => Promise<void>,
): Promise<string> {
  return `https://127.0.0.1:${await listen(createSecureServer({ key: PEM, cert: PEM }, handler).unref(), '127.0.0.1', 0)}`;
}

async function fetchFromOrigin(port: number, path: string): Promise<CachedResponse> {
  const response = await new Promise<IncomingMessage>((resolve) => get({ host: '127.0.0.1', port, path }, resolve));
  const status = response.statusCode ?? 502;
  const headers = Object.fromEntries(
    Object.entries(response.headers).filter(([name]) => !ORIGIN_HEADERS.includes(name)),
  );
  const body = await buffer(response);
  if (!TEXT_TYPES.test(response.headers['content-type'] ?? '')) return { status, headers, body };
  return { status, headers: { ...headers, 'content-encoding': 'br' }, body: compress(body) };
}

/** Chromium does not throttle what speculation rules prefetch, so the server adds the slow connection's delay. */
async function delayPrefetch(request: Http2ServerRequest, bytes: number): Promise<void> {
  if (request.headers['sec-purpose']) await setTimeout(SLOW_4G.latency + (1000 * bytes) / SLOW_4G.downloadThroughput);
}

export async function serveThroughCdn(origin: Server): Promise<string> {
  const originPort = await listen(origin.unref(), '127.0.0.1', 0);
  const cache = new Map<string, CachedResponse>();
  return serveOverHttp2(async (request, response) => {
    const cached = cache.get(request.url) ?? (await fetchFromOrigin(originPort, request.url));
    cache.set(request.url, cached);
    await delayPrefetch(request, cached.body.length);
    const isUnchanged = cached.headers.etag && cached.headers.etag === request.headers['if-none-match'];
    if (isUnchanged) response.writeHead(304, cached.headers).end();
    else response.writeHead(cached.status, cached.headers).end(cached.body);
  });
}

/** Serves an export with its clean URLs and headers. */
export function serveFolder(folder: string): Promise<string> {
  return serveThroughCdn(createPreview(folder));
}
