// Who is signed in.
import { createObservable, useObservable } from '../observable';
import { HostError, type User } from '../repository/host';
import { connectHost } from '../repository/hosts';
import { openRepository } from '../repository/store';
import { getSetup } from '../setup';
import { fixedCredentials, localCredentials, storedCredentials } from './credentials';
import { deleteSignIn, readSignIn, writeSignIn, type Tokens } from './stored-sign-in';

interface Session {
  isStarting?: boolean;
  user?: User;
  /** Why the return from the git server's sign-in page failed. */
  error?: unknown;
}

const session = createObservable<Session>({ isStarting: true });

export const useSession = (): Session => useObservable(session);

/** For the screens behind the sign-in. */
export const useUser = (): User => useSession().user as User;

async function openAs(user: User): Promise<void> {
  const { repository, localToken } = getSetup();
  const host = await connectHost(repository, localToken ? localCredentials : storedCredentials);
  openRepository(host);
  session.set({ user });
  if (localToken) return;
  // The user's rights may have changed since the last visit. If this request fails, the store reports why.
  const current = await host.getUser().catch(() => undefined);
  const signIn = readSignIn();
  if (!current || !signIn) return;
  writeSignIn({ ...signIn, user: current });
  session.set({ user: current });
}

/** Throws a `HostError` if the token cannot read the repository. */
export async function signIn(tokens: Tokens): Promise<void> {
  // A header cannot contain other characters, and no token does.
  if (!/^[!-~]+$/.test(tokens.accessToken)) throw new HostError('signedOut');
  const host = await connectHost(getSetup().repository, fixedCredentials(tokens.accessToken));
  const user = await host.getUser();
  writeSignIn({ ...tokens, user });
  await openAs(user);
}

export async function startSession(): Promise<void> {
  try {
    if (getSetup().localToken) return await openAs({ name: '', canWrite: true });
    if (new URLSearchParams(location.search).has('state')) {
      const tokens = await (await import('./oauth')).finishSignIn();
      if (tokens) return await signIn(tokens);
    }
    const stored = readSignIn();
    if (stored) await openAs(stored.user);
    else session.set({});
  } catch (error) {
    session.set({ error });
  }
}

/** Drafts stay in the browser, for the same person's next sign-in. */
export function signOut(): void {
  deleteSignIn();
  location.replace('/');
}
