// The browser keeps one sign-in for each repository, which all of its tabs share.
import type { User } from '../repository/host';
import { getRepositoryKey } from '../setup';

export interface Tokens {
  accessToken: string;
  /** A pasted token has none. */
  refreshToken?: string;
  /** In milliseconds since 1970. */
  expiresAt?: number;
}

export interface StoredSignIn extends Tokens {
  /** Lets the editor open while the git server cannot be reached. */
  user: User;
}

const getKey = (): string => `editor-sign-in ${getRepositoryKey()}`;

export function readSignIn(): StoredSignIn | undefined {
  return (JSON.parse(localStorage.getItem(getKey()) ?? 'null') as StoredSignIn | null) ?? undefined;
}

export function writeSignIn(signIn: StoredSignIn): void {
  localStorage.setItem(getKey(), JSON.stringify(signIn));
}

export function deleteSignIn(): void {
  localStorage.removeItem(getKey());
}
