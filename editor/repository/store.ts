// A store with the hotel's files at the head of its branch. It follows the commits of colleagues by polling.
import { createObservable, useObservable } from '../observable';
import { getRepositoryKey } from '../setup';
import { listFiles, readBytes, readCache, readFiles, writeCache, type Files, type Listing } from './files';
import { HostError, type Host } from './host';

export type { Files } from './files';

export interface FilesState {
  files?: Files;
  /** Why the last refresh failed. `files` are then the last ones that this browser knew. */
  error?: unknown;
}

/** A poll is one request unless something has changed. GitLab allows a user 100 requests a minute. */
const POLL_INTERVAL_MS = 20_000;
/** Returning to a tab fires several events, for which one poll is enough. */
const MIN_POLL_GAP_MS = 2_000;

let host: Host;
const state = createObservable<FilesState>({});
let lastRefresh: Promise<unknown> = Promise.resolve();
let cachedFilesShown: Promise<void> | undefined;
let hasHadAccess = false;
let lastPollTime = 0;
let isPolling = false;
let pollTimer: ReturnType<typeof setInterval> | undefined;

export const getHost = (): Host => host;
export const useFiles = (): FilesState => useObservable(state);

/** For the screens, which are shown only once the files have loaded. */
export const useLoadedFiles = (): Files => useFiles().files as Files;

function setState(next: FilesState): void {
  const { files, error } = state.get();
  if (next.files !== files || next.error !== error) state.set(next);
}

export async function readFile(files: Listing, name: string): Promise<Blob> {
  const bytes = await readBytes(host, files, [name]);
  return new Blob([...bytes.values()]);
}

async function readLastListing(): Promise<Listing | undefined> {
  const [listing] = await readCache<Listing>([getRepositoryKey()]);
  return listing;
}

/** Shows the files of the last visit while the git server is being asked for newer ones. */
async function showCachedFiles(): Promise<void> {
  const listing = state.get().files ? undefined : await readLastListing();
  const files = listing && (await readFiles(host, listing).catch(() => undefined));
  if (files) setState({ files });
}

async function readHead(): Promise<Files> {
  const [head] = await Promise.allSettled([host.getHead(), cachedFilesShown]);
  if (head.status === 'rejected') throw head.reason;
  const commit = head.value;
  const known = state.get().files;
  if (known?.commit === commit) return known;
  const last = await readLastListing();
  const listing = last?.commit === commit ? last : await listFiles(host, commit);
  const files = await readFiles(host, listing);
  await writeCache([[getRepositoryKey(), listing]]);
  return files;
}

function isTemporary(error: unknown): boolean {
  return error instanceof HostError && ['offline', 'rateLimited', 'failed'].includes(error.reason);
}

/** Loads the newest commit, if it has changed. Calls are queued, so an older result never replaces a newer one. */
export function refreshFiles(): Promise<Files> {
  const refresh = lastRefresh.then(async () => {
    try {
      const files = await readHead();
      hasHadAccess = true;
      setState({ files });
      return files;
    } catch (error) {
      // Someone whose access was withdrawn since the last visit does not keep the cached files on the screen.
      setState({ files: hasHadAccess || isTemporary(error) ? state.get().files : undefined, error });
      throw error;
    }
  });
  lastRefresh = refresh.catch(() => undefined);
  return refresh;
}

async function poll(): Promise<void> {
  const isTooSoon = !state.get().error && Date.now() - lastPollTime < MIN_POLL_GAP_MS;
  if (document.hidden || isPolling || isTooSoon) return;
  isPolling = true;
  lastPollTime = Date.now();
  // The store's state reports a failure.
  await refreshFiles().catch(() => undefined);
  isPolling = false;
}

/** Starts loading and polling. After a new sign-in it is called again, and keeps the files that are on the screen. */
export function openRepository(newHost: Host): void {
  host = newHost;
  cachedFilesShown = showCachedFiles();
  clearInterval(pollTimer);
  pollTimer = setInterval(poll, POLL_INTERVAL_MS);
  window.addEventListener('focus', poll);
  window.addEventListener('online', poll);
  document.addEventListener('visibilitychange', poll);
  refreshFiles().catch(() => undefined);
}
