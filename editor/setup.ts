import type { LaunchFacts } from '@/lib/check/launch';

export const BACKENDS = ['gitlab', 'github', 'gitea'] as const;

/** Where the hotel's files are kept. */
export interface Repository {
  /** `local` is the folder that `npm run edit` serves. */
  backend: (typeof BACKENDS)[number] | 'local';
  /** The git server's origin, and its path if it has one. */
  server: string;
  /** As owner/name. */
  name: string;
  branch: string;
  /** The OAuth application. Without one, staff sign in with a token. */
  appId?: string;
}

/** What the editor knows before anybody has signed in. Anyone can read it, so it holds nothing secret. */
export interface EditorSetup {
  repository: Repository;
  hotelName: string;
  languages: [string, ...string[]];
  siteUrl?: string;
  launch: LaunchFacts;
  /** Only from `npm run edit`, on loopback: lets this page, and no other, write to the folder. */
  localToken?: string;
}

export const SETUP_FILE = 'setup.json';

let currentSetup: EditorSetup | undefined;

export function setSetup(setup: EditorSetup): void {
  currentSetup = setup;
}

/** The hotel's name and languages in it are as they were when the editor was built. */
export function getSetup(): EditorSetup {
  if (!currentSetup) throw new Error('The set-up has not been loaded.');
  return currentSetup;
}

export function apiRoot({ backend, server }: Repository): string {
  if (backend !== 'github') return `${server}/api/${backend === 'gitea' ? 'v1' : 'v4'}`;
  return server === 'https://github.com' ? 'https://api.github.com' : `${server}/api/v3`;
}
