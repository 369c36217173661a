// A store with the hotel's files at the head of its branch, and their diagnostics.
import pLimit from 'p-limit';
import { checkSnapshot, type Inspection } from '@/lib/check';
import { TEXT_FILE, isHotelFile, type Snapshot } from '@/lib/model/snapshot';
import { cleanText } from '@/lib/parse/clean-text';
import type { EditorSetup } from '../setup';
import type { Host, DeployStatus } from './hosts';

export interface Site {
  commit: string;
  /** Each file's hash, by its name. */
  shas: Map<string, string>;
  snapshot: Snapshot;
  inspection: Inspection;
}

export interface SiteState {
  site?: Site;
  deployStatus?: DeployStatus;
  /** Whether the last refresh failed. */
  offline?: boolean;
}

const limitRequests = pLimit(6);

let source: { setup: EditorSetup; host: Host };
let state: SiteState = {};
let lastRefresh: Promise<unknown> = Promise.resolve();
const listeners = new Set<() => void>();

export function openSite(setup: EditorSetup, host: Host): void {
  source = { setup, host };
}

export const getSetup = (): EditorSetup => source.setup;
export const getHost = (): Host => source.host;
export const getState = (): SiteState => state;

export function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function setState(next: SiteState): void {
  state = next;
  for (const listener of listeners) listener();
}

export function inspect(snapshot: Snapshot): Inspection {
  return checkSnapshot(snapshot, source.setup.launch.settings);
}

/** Fetches a file only once, by caching it in the browser under its hash. */
export async function readFile({ commit, shas }: Pick<Site, 'commit' | 'shas'>, name: string): Promise<Blob> {
  const cache = await caches.open('hotel-files');
  const key = `/${shas.get(name)}`;
  const cached = await cache.match(key);
  if (cached) return cached.blob();
  const blob = await limitRequests(() => source.host.read(name, commit));
  await cache.put(key, new Response(blob));
  return blob;
}

async function readSite(commit: string): Promise<Site> {
  const listed = (await source.host.files(commit)).filter(({ path }) => isHotelFile(path));
  const shas = new Map(listed.map(({ path, sha }) => [path, sha]));
  const names = [...shas.keys()];
  async function readText(name: string): Promise<[name: string, text: string]> {
    const blob = await readFile({ commit, shas }, name);
    return [name, cleanText(await blob.text())];
  }
  const texts = await Promise.all(names.filter((name) => TEXT_FILE.test(name)).map(readText));
  const files = names.filter((name) => !TEXT_FILE.test(name));
  const snapshot = { texts: new Map(texts), undecodable: new Map(), diagnostics: [], files };
  return { commit, shas, snapshot, inspection: inspect(snapshot) };
}

/** Loads the newest commit, if it has changed. Calls are queued, so an older result never replaces a newer one. */
export function refreshSite(): Promise<Site> {
  const next = lastRefresh.then(async () => {
    const commit = await source.host.head();
    const site = state.site?.commit === commit ? state.site : await readSite(commit);
    // Editing must work even if the token has no permission to read statuses.
    setState({ site, deployStatus: await source.host.deployStatus(commit).catch(() => undefined) });
    return site;
  });
  lastRefresh = next.catch(() => setState({ ...state, offline: true }));
  return next;
}
