// Reads the commits that changed some files, and an entry as it was in one of them.
import { isEntryFile, readEntry, type EntryName, type SavedEntry } from '../entries/entry-files';
import { listFiles, readFiles, type Listing } from '../repository/files';
import type { Commit, Host } from '../repository/host';

/** A commit's files never change, and neighbouring versions ask for the same listing. */
const listings = new WeakMap<Host, Map<string, Listing>>();

/** The commit before the first one is undefined, and has no files. */
export async function listFilesAt(host: Host, commitId: string | undefined): Promise<Listing> {
  if (commitId === undefined) return { commit: '', shas: new Map() };
  const known = listings.get(host) ?? new Map<string, Listing>();
  listings.set(host, known);
  const listing = known.get(commitId) ?? (await listFiles(host, commitId));
  known.set(commitId, listing);
  return listing;
}

export async function readEntryAt(
  host: Host,
  commitId: string | undefined,
  entry: EntryName,
  languages: string[],
): Promise<SavedEntry> {
  const files = await readFiles(host, await listFilesAt(host, commitId), (file) => isEntryFile(entry, file));
  return readEntry(files, entry, languages);
}

async function* walkPath(host: Host, path: string): AsyncGenerator<Commit, undefined> {
  for (let page = 1; ; page++) {
    const commits = await host.listCommits(path, page);
    if (commits.length === 0) return undefined;
    yield* commits;
  }
}

/** Commits made within one second have the same date, so a commit also counts as newer than its parent. */
function findNewest(commits: Commit[]): Commit | undefined {
  const withoutChildren = commits.filter(({ id }) => !commits.some(({ parentId }) => parentId === id));
  return withoutChildren.sort((a, b) => Date.parse(b.date) - Date.parse(a.date))[0];
}

/** Yields the commits that changed any of the files or folders, newest first. It fetches pages as they are needed. */
export async function* walkCommits(host: Host, paths: string[]): AsyncGenerator<Commit, undefined> {
  const walks = paths.map((path) => walkPath(host, path));
  let heads = await Promise.all(walks.map(async (walk) => (await walk.next()).value));
  const seen = new Set<string>();
  for (;;) {
    const newest = findNewest(heads.filter((commit) => commit !== undefined));
    if (!newest) return undefined;
    if (!seen.has(newest.id)) yield newest;
    seen.add(newest.id);
    heads = await Promise.all(
      heads.map(async (head, index) => (head?.id === newest.id ? (await walks[index]?.next())?.value : head)),
    );
  }
}

/** The files or the folder to ask a host about for an entry's history. One folder takes fewer requests. */
export function getHistoryPath({ collection, id }: EntryName): string {
  const file = collection.file(id, '');
  return collection.byLanguage ? file.slice(0, file.lastIndexOf('/')) : file;
}
