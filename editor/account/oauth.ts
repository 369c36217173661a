// Signs in to GitLab or Gitea with the authorization code flow and PKCE, which needs no secret and no server of ours.
import * as oauth from 'oauth4webapi';
import { HostError } from '../repository/host';
import { getSetup } from '../setup';
import type { Tokens } from './stored-sign-in';

interface PendingSignIn {
  state: string;
  verifier: string;
  /** The screen to return to. */
  hash: string;
}

const PENDING_KEY = 'editor-pending-sign-in';

/** The requests of all tabs wait for a renewal, so it must not hang. */
const TIMEOUT_MS = 30_000;

const REQUEST_OPTIONS = {
  // The settings allow plain HTTP only for a git server on the browser's own machine.
  [oauth.allowInsecureRequests]: true,
  signal: () => AbortSignal.timeout(TIMEOUT_MS),
};

const REFUSALS = [oauth.ResponseBodyError, oauth.AuthorizationResponseError, oauth.WWWAuthenticateChallengeError];

const getRedirectUri = (): string => `${location.origin}/`;
const getClient = (): oauth.Client => ({ client_id: getSetup().repository.appId ?? '' });

function getServer(): oauth.AuthorizationServer {
  const { backend, server } = getSetup().repository;
  const [authorize, token] =
    backend === 'gitea' ? ['login/oauth/authorize', 'login/oauth/access_token'] : ['oauth/authorize', 'oauth/token'];
  return { issuer: server, authorization_endpoint: `${server}/${authorize}`, token_endpoint: `${server}/${token}` };
}

async function requestTokens(request: () => Promise<oauth.TokenEndpointResponse>): Promise<Tokens> {
  try {
    const { access_token: accessToken, refresh_token: refreshToken, expires_in: seconds } = await request();
    return { accessToken, refreshToken, expiresAt: seconds ? Date.now() + seconds * 1000 : undefined };
  } catch (cause) {
    if (REFUSALS.some((refusal) => cause instanceof refusal)) throw new HostError('signedOut', { cause });
    // `fetch` throws a TypeError when there is no connection, and a DOMException when its time is up.
    throw new HostError(cause instanceof TypeError || cause instanceof DOMException ? 'offline' : 'failed', { cause });
  }
}

/** Leaves the editor for the git server's sign-in page. */
export async function startSignIn(): Promise<void> {
  const pending: PendingSignIn = {
    state: oauth.generateRandomState(),
    verifier: oauth.generateRandomCodeVerifier(),
    hash: location.hash,
  };
  sessionStorage.setItem(PENDING_KEY, JSON.stringify(pending));
  const query = new URLSearchParams({
    ...(getSetup().repository.backend === 'gitlab' && { scope: 'api' }),
    client_id: getClient().client_id,
    redirect_uri: getRedirectUri(),
    response_type: 'code',
    state: pending.state,
    code_challenge: await oauth.calculatePKCECodeChallenge(pending.verifier),
    code_challenge_method: 'S256',
  });
  location.assign(`${getServer().authorization_endpoint}?${query}`);
}

/** Exchanges the code in the page's URL for tokens. Returns undefined if this tab did not start the sign-in. */
export async function finishSignIn(): Promise<Tokens | undefined> {
  const callbackUrl = new URL(location.href);
  const pending = JSON.parse(sessionStorage.getItem(PENDING_KEY) ?? 'null') as PendingSignIn | null;
  sessionStorage.removeItem(PENDING_KEY);
  history.replaceState(null, '', `/${pending?.hash ?? ''}`);
  if (!pending) return undefined;

  const server = getServer();
  const client = getClient();
  return requestTokens(async () => {
    const parameters = oauth.validateAuthResponse(server, client, callbackUrl, pending.state);
    const response = await oauth.authorizationCodeGrantRequest(
      server,
      client,
      oauth.None(),
      parameters,
      getRedirectUri(),
      pending.verifier,
      REQUEST_OPTIONS,
    );
    return oauth.processAuthorizationCodeResponse(server, client, response);
  });
}

export function renewTokens(refreshToken: string): Promise<Tokens> {
  const server = getServer();
  const client = getClient();
  // GitLab expects the redirect address here too.
  const options = { ...REQUEST_OPTIONS, additionalParameters: { redirect_uri: getRedirectUri() } };
  return requestTokens(async () => {
    const response = await oauth.refreshTokenGrantRequest(server, client, oauth.None(), refreshToken, options);
    return oauth.processRefreshTokenResponse(server, client, response);
  });
}
