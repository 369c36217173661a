// Looks in an entry's history for a commit whose reply was lost, and for the commit behind a conflict.
import isEqual from 'fast-deep-equal';
import type { Collection } from '../entries/collections';
import { readEntry, type EntryName } from '../entries/entry-files';
import { getLanguages, type Site } from '../entries/site';
import { getHistoryPath, readEntryAt, walkCommits } from '../history/versions';
import type { Commit, Host } from '../repository/host';
import { rebase, type Attempt, type Edits } from './edits';
import type { Conflict } from './merge';

/** How far back to look for a commit whose reply was lost. This reads only the list of commits. */
const MAX_COMMITS_SINCE_ATTEMPT = 100;
/** How far back to look for an author. This reads the files of each commit. */
const MAX_VERSIONS_SINCE_CONFLICT = 15;

async function hasArrived(host: Host, site: Site, collection: Collection, attempt: Attempt): Promise<boolean> {
  const entry = { collection, id: attempt.entryId };
  const languages = getLanguages(site);
  if (attempt.baseId === site.commit) return false;
  if (isEqual(readEntry(site, entry, languages).value, attempt.written)) return true;

  // A colleague may have changed the entry again since.
  let count = 0;
  for await (const commit of walkCommits(host, attempt.file)) {
    if (commit.id === attempt.baseId || ++count > MAX_COMMITS_SINCE_ATTEMPT) break;
    if (commit.parentId !== attempt.baseId) continue;
    const { value } = await readEntryAt(host, commit.id, entry, languages);
    return isEqual(value, attempt.written);
  }
  return false;
}

/** The newest of the attempts that the site includes. */
export async function findArrivedAttempt(
  host: Host,
  site: Site,
  collection: Collection,
  attempts: Attempt[],
): Promise<Attempt | undefined> {
  for (const attempt of attempts.toReversed()) {
    if (await hasArrived(host, site, collection, attempt)) return attempt;
  }
  return undefined;
}

/** For each conflict's key, finds the commit that wrote the other value: the newest one before which it was different. */
export async function findConflictCommits(
  host: Host,
  entry: EntryName,
  languages: string[],
  edits: Edits,
  conflicts: Conflict[],
): Promise<Map<string, Commit>> {
  const found = new Map<string, Commit>();
  let count = 0;
  for await (const commit of walkCommits(host, getHistoryPath(entry))) {
    const before = await readEntryAt(host, commit.parentId, entry, languages);
    const earlierKeys = rebase(edits, before.value).conflicts.map(({ key }) => key);
    for (const { key } of conflicts) {
      if (!found.has(key) && !earlierKeys.includes(key)) found.set(key, commit);
    }
    if (found.size === conflicts.length || ++count >= MAX_VERSIONS_SINCE_CONFLICT) break;
  }
  return found;
}
