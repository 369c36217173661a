// The `fetch` under every host's client. It signs requests, waits out rate limits and turns failures into HostErrors.
import { HostError, type HostErrorReason } from '../host';

export interface Credentials {
  getToken(): Promise<string>;
  /** Returns a token in place of one that the host has rejected, or throws a `signedOut` error. */
  replaceToken(rejected: string): Promise<string>;
}

const REASONS: Record<number, HostErrorReason> = {
  401: 'signedOut',
  403: 'forbidden',
  404: 'notFound',
  409: 'conflict',
};

/** The waits when a host names none, or does not let the browser read it. Together they outlast a limit per minute. */
const DEFAULT_WAITS_MS = [5_000, 20_000, 40_000];
/** GitHub asks for this wait after a secondary limit that names none. */
const SECONDARY_LIMIT_WAIT_MS = 60_000;
/** Staff are told to come back later rather than kept waiting for longer than this. */
const LONGEST_WAIT_MS = 65_000;
/** How long a response may take to begin, and how long a body, which may be a film, may take in either direction. */
const TIMEOUTS_MS = { response: 30_000, transfer: 600_000 };

/** GitHub also reports its limits with status 403. */
function isRateLimited(status: number, headers: Headers, body: string): boolean {
  const namesLimit = headers.has('Retry-After') || headers.get('X-RateLimit-Remaining') === '0';
  return status === 429 || (status === 403 && (namesLimit || /rate limit/i.test(body)));
}

function readWaitMs(headers: Headers, body: string): number | undefined {
  const retryAfter = headers.get('Retry-After') ?? '';
  if (/^\d+$/.test(retryAfter)) return Number(retryAfter) * 1000;
  if (Date.parse(retryAfter)) return Date.parse(retryAfter) - Date.now();
  const resetAt = headers.get('X-RateLimit-Remaining') === '0' && Number(headers.get('X-RateLimit-Reset'));
  if (resetAt) return resetAt * 1000 - Date.now();
  return /secondary rate limit/i.test(body) ? SECONDARY_LIMIT_WAIT_MS : undefined;
}

/** Downloads the whole response, so that a connection that is cut halfway is reported as `offline` too. */
async function send(request: Request, body: Blob | undefined, token: string): Promise<Response> {
  const headers = new Headers(request.headers);
  headers.set('Authorization', `Bearer ${token}`);
  // Octokit sets this header, and some browsers would then ask the host to allow it.
  headers.delete('User-Agent');
  const controller = new AbortController();
  let timer = setTimeout(() => controller.abort(), body ? TIMEOUTS_MS.transfer : TIMEOUTS_MS.response);
  try {
    const { url, method } = request;
    // GitHub lets a browser reuse a response for a minute, which would hide a colleague's save.
    const response = await fetch(url, { method, headers, body, cache: 'no-cache', signal: controller.signal });
    clearTimeout(timer);
    timer = setTimeout(() => controller.abort(), TIMEOUTS_MS.transfer);
    const data = await response.arrayBuffer();
    return new Response(data.byteLength > 0 ? data : null, { status: response.status, headers: response.headers });
  } catch (cause) {
    throw new HostError('offline', { cause });
  } finally {
    clearTimeout(timer);
  }
}

export function createHostFetch(credentials: Credentials): typeof fetch {
  /** A limit applies to the user, so all requests wait for it to end. */
  let limitedUntil = 0;

  async function waitForLimit(): Promise<void> {
    // Another request may extend the limit during the wait.
    while (limitedUntil > Date.now()) {
      const wait = limitedUntil - Date.now();
      if (wait > LONGEST_WAIT_MS) throw new HostError('rateLimited');
      await new Promise((resolve) => setTimeout(resolve, wait));
    }
  }

  return async (input, init) => {
    const request = new Request(input, init);
    const body = ['GET', 'HEAD'].includes(request.method) ? undefined : await request.blob();
    const waits = [...DEFAULT_WAITS_MS];
    let token = await credentials.getToken();
    let isTokenReplaced = false;
    for (;;) {
      await waitForLimit();
      const response = await send(request, body, token);
      if (response.ok) return response;
      const { status, headers } = response;
      const cause = { status, body: await response.text() };
      if (status === 401 && !isTokenReplaced) {
        token = await credentials.replaceToken(token);
        isTokenReplaced = true;
      } else if (isRateLimited(status, headers, cause.body)) {
        const defaultWait = waits.shift();
        if (defaultWait === undefined) throw new HostError('rateLimited', { cause });
        limitedUntil = Math.max(limitedUntil, Date.now() + (readWaitMs(headers, cause.body) ?? defaultWait));
      } else {
        throw new HostError(REASONS[status] ?? 'failed', { cause });
      }
    }
  };
}
