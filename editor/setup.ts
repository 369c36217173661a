import type { LaunchFacts } from '@/lib/check/launch';
import type { EditorLanguage } from './languages';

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

export interface MenuItem {
  /** The collection's name. */
  name: string;
  /** Whether it has a list of entries. */
  many: boolean;
}

/** What the editor knows before anybody has signed in. Anyone can read it, so it contains nothing secret. */
export interface EditorSetup {
  repository: Repository;
  hotelName: string;
  /** A logo that was made for light backgrounds `needsWhite` behind it. */
  logo?: { url: string; showsName: boolean; needsWhite: boolean };
  /** The collections in their groups. The first screen is too small a bundle to derive them from the declarations. */
  menu: { name: string; items: MenuItem[] }[];
  siteUrl?: string;
  launch: LaunchFacts;
  /** The URL of each language's messages. */
  catalogues: Record<EditorLanguage, string>;
  /** The URLs of the scripts that a form needs. */
  formScripts: string[];
  checkWorker: string;
  /** Only from `npm run edit`, on loopback: lets this page, and no other, write to the folder. */
  localToken?: string;
}

/** The element of the editor's page that has the set-up as JSON. */
export const SETUP_ID = 'editor-setup';

let currentSetup: EditorSetup | undefined;

export function setSetup(setup: EditorSetup): void {
  currentSetup = setup;
}

export function readSetup(page: Document): EditorSetup {
  return JSON.parse(page.getElementById(SETUP_ID)?.textContent ?? '') as EditorSetup;
}

/** The set-up that the server has now, which may be newer than this page's. */
export async function fetchSetup(): Promise<EditorSetup> {
  return readSetup(new DOMParser().parseFromString(await (await fetch('/')).text(), 'text/html'));
}

/** The hotel's name and logo in it are as they were when the editor was built. */
export function getSetup(): EditorSetup {
  if (!currentSetup) throw new Error('The set-up has not been loaded.');
  return currentSetup;
}

/** Names the repository and its branch in the browser's storage, which several hotels' editors may share. */
export function getRepositoryKey(): string {
  const { backend, server, name, branch } = getSetup().repository;
  return JSON.stringify([backend === 'local' ? backend : server, name, branch]);
}

export function apiRoot({ backend, server }: Repository): string {
  if (backend !== 'github') return `${server}/api/${backend === 'gitea' ? 'v1' : 'v4'}`;
  return server === 'https://github.com' ? 'https://api.github.com' : `${server}/api/v3`;
}
