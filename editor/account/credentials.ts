// Where requests get their token from, and how it is replaced when it has expired.
import { HostError } from '../repository/host';
import type { Credentials } from '../repository/hosts/host-fetch';
import { fetchSetup, getSetup, setSetup } from '../setup';
import { readSignIn, writeSignIn, type StoredSignIn } from './stored-sign-in';

/** A token is renewed a little early, so that it does not expire during a save. */
const RENEWAL_MARGIN_MS = 60_000;

function requireSignIn(): StoredSignIn {
  const signIn = readSignIn();
  if (!signIn) throw new HostError('signedOut');
  return signIn;
}

/** A refresh token works only once, so all requests of all tabs take turns, and only the first one renews. */
async function renew(oldToken: string): Promise<string> {
  return await navigator.locks.request('editor-token-renewal', async () => {
    const { accessToken, refreshToken } = requireSignIn();
    if (accessToken !== oldToken) return accessToken;
    if (!refreshToken) throw new HostError('signedOut');
    const { renewTokens } = await import('./oauth').catch((cause: unknown) => {
      throw new HostError('offline', { cause });
    });
    const tokens = await renewTokens(refreshToken);
    // The user may have signed out, or in again, in another tab meanwhile.
    const current = requireSignIn();
    if (current.accessToken !== oldToken) return current.accessToken;
    writeSignIn({ ...tokens, user: current.user });
    return tokens.accessToken;
  });
}

export const storedCredentials: Credentials = {
  async getToken() {
    const { accessToken, expiresAt = Infinity } = requireSignIn();
    return expiresAt - Date.now() < RENEWAL_MARGIN_MS ? renew(accessToken) : accessToken;
  },
  replaceToken: renew,
};

/** `npm run edit` makes a new token each time that it starts. */
export const localCredentials: Credentials = {
  getToken: async () => getSetup().localToken ?? '',
  async replaceToken() {
    setSetup(await fetchSetup());
    return this.getToken();
  },
};

/** For trying a token before it is stored. */
export function fixedCredentials(token: string): Credentials {
  return { getToken: async () => token, replaceToken: () => Promise.reject(new HostError('signedOut')) };
}
