// Reads the commits that changed some files, and an entry as it was in one of them.
import { isEntryFile, readEntry, type EntryName, type SavedEntry } from '../entries/entry-files';
import { listFiles, readFiles, type Listing } from '../repository/files';
import { COMMITS_PER_PAGE, type Commit, type Host } from '../repository/host';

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

/** Yields the commits that changed a file or a folder, newest first. It fetches pages as they are needed. */
export async function* walkCommits(host: Host, path: string): AsyncGenerator<Commit, undefined> {
  for (let page = 1; ; page++) {
    const commits = await host.listCommits(path, page);
    yield* commits;
    if (commits.length < COMMITS_PER_PAGE) return undefined;
  }
}

/** The file, or the folder of files, whose commits are an entry's history. */
export function getHistoryPath({ collection, id }: EntryName): string {
  const file = collection.file(id, '');
  return collection.byLanguage ? file.slice(0, file.lastIndexOf('/')) : file;
}
