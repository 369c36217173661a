// What Sveltia keeps in the browser. These keys are its internals; the editor's specs in e2e/full hold them.
import type { Repository } from '../setup';

const USER = 'sveltia-cms.user';
const PREFERENCES = 'sveltia-cms.prefs';

function stored(key: string): Record<string, string | undefined> {
  return JSON.parse(globalThis.localStorage?.getItem(key) ?? '{}') as Record<string, string>;
}

export function accessToken(): string | undefined {
  return stored(USER).token;
}

/** Signs in without asking, for the editor on loopback. */
export function storeToken(token: string): void {
  localStorage.setItem(USER, JSON.stringify({ backendName: 'gitea', token }));
}

export function chosenLocale(): string {
  const { locale = 'auto' } = stored(PREFERENCES);
  return locale === 'auto' ? (globalThis.navigator?.language ?? 'en') : locale;
}

/** Sveltia opens several stores of its database at once, and on a first visit this one would lose the race. */
export function prepareThumbnails({ backend, name }: Repository): Promise<void> {
  return new Promise((resolve) => {
    const request = indexedDB.open(`${backend}:${name}`);
    request.onupgradeneeded = () => request.result.createObjectStore('asset-thumbnails');
    request.onsuccess = () => resolve(request.result.close());
    request.onerror = () => resolve();
  });
}
