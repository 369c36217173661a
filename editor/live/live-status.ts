// Whether the branch's newest commit is live. The site itself says which commit it was built from.
import { VERSION_FILE, type SiteVersion } from '@/lib/model/version-file';
import { createObservable, useObservable } from '../observable';
import { getHost } from '../repository/store';
import { getSetup } from '../setup';

export interface LiveStatus {
  state: 'checking' | 'local' | 'live' | 'publishing' | 'late' | 'unknown';
  /** The day that the live site was built for. */
  builtOn?: string;
}

/** A build usually takes a few minutes, and the first one with many new photos longer. */
const USUAL_PUBLISHING_MS = 15 * 60_000;
const POLL_WHILE_PUBLISHING_MS = 5_000;
const POLL_MS = 30_000;

const status = createObservable<LiveStatus>({ state: 'checking' });
const commitTimes = new Map<string, number>();

export const useLiveStatus = (): LiveStatus => useObservable(status);

async function fetchVersion(siteUrl: string): Promise<SiteVersion> {
  // The query gets past a CDN's cache.
  const response = await fetch(`${siteUrl}/${VERSION_FILE}?${Date.now()}`, { cache: 'no-store', credentials: 'omit' });
  return response.json();
}

async function getCommitTime(headId: string): Promise<number> {
  if (!commitTimes.has(headId)) {
    const [newest] = await getHost().listCommits('', 1);
    commitTimes.set(headId, newest ? Date.parse(newest.date) : 0);
  }
  return commitTimes.get(headId) ?? 0;
}

async function readLiveStatus(headId: string): Promise<LiveStatus> {
  const { siteUrl, localToken } = getSetup();
  if (localToken) return { state: 'local' };
  const version = siteUrl ? await fetchVersion(siteUrl).catch(() => undefined) : undefined;
  if (!version?.commit) return { state: 'unknown' };
  if (version.commit === headId) return { state: 'live', builtOn: version.day };
  const savedAt = await getCommitTime(headId).catch(() => undefined);
  if (savedAt === undefined) return { state: 'unknown' };
  return { state: Date.now() - savedAt < USUAL_PUBLISHING_MS ? 'publishing' : 'late', builtOn: version.day };
}

/** Asks the site after each new commit, and then at intervals. Returns the function that stops it. */
export function watchLiveStatus(headId: string): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isStopped = false;
  async function poll(): Promise<void> {
    const next = document.hidden ? status.get() : await readLiveStatus(headId);
    if (isStopped) return;
    status.set(next);
    timer = setTimeout(poll, ['publishing', 'checking'].includes(next.state) ? POLL_WHILE_PUBLISHING_MS : POLL_MS);
  }
  // What was live a moment ago was the previous commit.
  if (status.get().state === 'live') status.set({ state: 'checking' });
  void poll();
  return () => {
    isStopped = true;
    clearTimeout(timer);
  };
}
