import { createHash } from 'node:crypto';
import pLimit from 'p-limit';
import { GitServer, refuse } from '@/e2e/support/git-api/servers';
import { connectHost } from '../repository/hosts';
import { setSetup } from '../setup';
import { storedCredentials } from './credentials';
import { finishSignIn, startSignIn } from './oauth';
import { deleteSignIn, readSignIn, writeSignIn } from './stored-sign-in';

const ORIGIN = 'https://editor.example';
const USER = { name: 'Ayşe', canWrite: true };

let server;
let host;
let tokenRequests;
let answerTokenRequest;

function createStorage() {
  const items = new Map();
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  };
}

function issueTokens() {
  server.token = 'new';
  return Response.json({ access_token: 'new', token_type: 'bearer', expires_in: 7200, refresh_token: 'new-refresh' });
}

const storeTokens = (tokens) => writeSignIn({ accessToken: 'old', refreshToken: 'refresh', user: USER, ...tokens });

beforeEach(async () => {
  const lock = pLimit(1);
  Object.assign(globalThis, {
    localStorage: createStorage(),
    sessionStorage: createStorage(),
    location: { origin: ORIGIN, hash: '#/rooms', assign: jest.fn() },
    history: { replaceState: jest.fn() },
  });
  const navigator = { userAgent: 'Mozilla/5.0 ', locks: { request: (_name, task) => lock(task) } };
  Object.defineProperty(globalThis, 'navigator', { value: navigator, configurable: true });
  server = new GitServer('gitlab', { 'content/snow.json': '{}' });
  tokenRequests = [];
  answerTokenRequest = issueTokens;
  jest.spyOn(globalThis, 'fetch').mockImplementation(async (url, init) => {
    if (!url.includes('/oauth/')) return server.fetch(url, init);
    tokenRequests.push({ url, ...Object.fromEntries(init.body) });
    return answerTokenRequest(init);
  });
  setSetup({ repository: server.repository });
  host = await connectHost(server.repository, storedCredentials);
  storeTokens();
});

afterEach(() => {
  jest.restoreAllMocks();
  expect(server.violations).toEqual([]);
});

describe('renewal', () => {
  test('a valid token is used as it is', async () => {
    storeTokens({ accessToken: 'token', expiresAt: Date.now() + 600_000 });
    await host.getHead();
    expect(tokenRequests).toEqual([]);
  });

  test('parallel requests that get 401, in two tabs, share one renewal', async () => {
    const otherTab = await connectHost(server.repository, storedCredentials);
    const heads = await Promise.all([host.getHead(), host.getHead(), otherTab.getHead()]);
    expect(heads).toEqual(Array(3).fill(server.head.id));
    expect(tokenRequests).toEqual([
      {
        url: 'https://gitlab.com/oauth/token',
        client_id: 'app',
        grant_type: 'refresh_token',
        refresh_token: 'refresh',
        redirect_uri: `${ORIGIN}/`,
      },
    ]);
    expect(readSignIn()).toMatchObject({ accessToken: 'new', refreshToken: 'new-refresh', user: USER });
    expect((readSignIn().expiresAt - Date.now()) / 3_600_000).toBeCloseTo(2, 1);
  });

  test('a token that is about to expire is renewed before it is sent', async () => {
    storeTokens({ expiresAt: Date.now() + 30_000 });
    await Promise.all([host.getHead(), host.getHead()]);
    expect(tokenRequests).toHaveLength(1);
    expect(server.requests).toHaveLength(2);
  });

  test('a pasted token cannot be renewed', async () => {
    storeTokens({ refreshToken: undefined });
    await expect(host.getHead()).rejects.toMatchObject({ reason: 'signedOut' });
    expect(tokenRequests).toEqual([]);
  });

  test('401 for the new token too signs the user out', async () => {
    server.intercept = () => refuse(401, 'Unauthorized');
    await expect(host.getHead()).rejects.toMatchObject({ reason: 'signedOut' });
    expect(tokenRequests).toHaveLength(1);
  });

  const challenge = { 'WWW-Authenticate': 'Bearer error="invalid_grant"' };
  test.each([
    ['is refused', 'signedOut', () => Response.json({ error: 'invalid_grant' }, { status: 400 })],
    ['is challenged', 'signedOut', () => new Response(null, { status: 401, headers: challenge })],
    ['meets a broken server', 'failed', () => new Response('Bad Gateway', { status: 502 })],
    ['has no connection', 'offline', () => Promise.reject(new TypeError('Failed to fetch'))],
  ])('a renewal that %s is "%s", and keeps the stored tokens', async (_name, reason, answer) => {
    answerTokenRequest = answer;
    await expect(host.getHead()).rejects.toMatchObject({ reason });
    expect(readSignIn().refreshToken).toBe('refresh');
  });

  test('a renewal that gets no reply is "offline"', async () => {
    jest.spyOn(AbortSignal, 'timeout').mockReturnValue(AbortSignal.abort(new DOMException('', 'TimeoutError')));
    answerTokenRequest = ({ signal }) => signal.throwIfAborted();
    await expect(host.getHead()).rejects.toMatchObject({ reason: 'offline', cause: { name: 'TimeoutError' } });
  });

  test('a renewal does not undo signing out in another tab', async () => {
    answerTokenRequest = () => {
      deleteSignIn();
      return issueTokens();
    };
    await expect(host.getHead()).rejects.toMatchObject({ reason: 'signedOut' });
    expect(readSignIn()).toBeUndefined();
  });
});

describe('signing in', () => {
  async function visitSignInPage() {
    await startSignIn();
    const [page, query] = location.assign.mock.calls[0][0].split('?');
    return { page, ...Object.fromEntries(new URLSearchParams(query)) };
  }

  test.each([
    ['gitlab', 'oauth/authorize', 'oauth/token', 'api'],
    ['gitea', 'login/oauth/authorize', 'login/oauth/access_token', undefined],
  ])('%s gets a PKCE challenge, and then its verifier', async (backend, authorizePath, tokenPath, scope) => {
    setSetup({ repository: { ...server.repository, backend, server: 'https://git.example/sub' } });
    const { state, code_challenge: challenge, ...request } = await visitSignInPage();
    const client = { client_id: 'app', redirect_uri: `${ORIGIN}/` };
    const page = `https://git.example/sub/${authorizePath}`;
    expect(request).toEqual({ ...client, page, scope, response_type: 'code', code_challenge_method: 'S256' });

    location.href = `${ORIGIN}/?code=abc&state=${state}`;
    expect(await finishSignIn()).toMatchObject({ accessToken: 'new', refreshToken: 'new-refresh' });
    const [{ code_verifier: verifier, ...exchange }] = tokenRequests;
    const url = `https://git.example/sub/${tokenPath}`;
    expect(exchange).toEqual({ ...client, url, grant_type: 'authorization_code', code: 'abc' });
    expect(createHash('sha256').update(verifier).digest('base64url')).toBe(challenge);
    expect(history.replaceState).toHaveBeenCalledWith(null, '', '/#/rooms');
    expect(await finishSignIn()).toBeUndefined();
  });

  test.each([
    ['a user who declines', 'signedOut', (state) => `error=access_denied&state=${state}`],
    ['the state of another sign-in', 'failed', () => 'code=abc&state=another'],
  ])('%s gets no tokens', async (_name, reason, toQuery) => {
    location.href = `${ORIGIN}/?${toQuery((await visitSignInPage()).state)}`;
    await expect(finishSignIn()).rejects.toMatchObject({ reason });
    expect(tokenRequests).toEqual([]);
  });
});
