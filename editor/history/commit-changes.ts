// Finds the entries that a commit changed.
import { COLLECTIONS } from '../entries/collections';
import type { EntryName } from '../entries/entry-files';
import type { FormValue } from '../entries/values';
import type { Commit, Host } from '../repository/host';
import { listFilesAt, readEntryAt } from './versions';

export interface EntryChange extends EntryName {
  type: 'added' | 'changed' | 'deleted';
  /** Undefined if the entry did not exist, or could not be read. */
  before?: FormValue;
  after?: FormValue;
}

export interface CommitChanges {
  entries: EntryChange[];
  /** How many further entries it changed. */
  moreCount: number;
}

/** Staff change one entry at a time. An import or an upgrade may change all of them. */
const MAX_ENTRIES = 6;

/** Looks only at the files at or below `path`. */
export async function readCommitChanges(
  host: Host,
  commit: Commit,
  path: string,
  languages: string[],
): Promise<CommitChanges> {
  const before = (await listFilesAt(host, commit.parentId)).shas;
  const after = (await listFilesAt(host, commit.id)).shas;
  const isWanted = (file: string): boolean => !path || file === path || file.startsWith(`${path}/`);
  // Deleted files come first, so that the limit never hides an entry that can be restored.
  const deleted = [...before.keys()].filter((file) => !after.has(file));
  const written = [...after.keys()].filter((file) => before.get(file) !== after.get(file));

  const names = new Map<string, EntryName>();
  for (const file of [...deleted, ...written].filter(isWanted)) {
    const collection = COLLECTIONS.find((candidate) => candidate.match(file));
    const id = collection?.match(file)?.id ?? '';
    if (collection) names.set(`${collection.name}/${id}`, { collection, id });
  }

  const entries: EntryChange[] = [];
  for (const name of [...names.values()].slice(0, Math.max(MAX_ENTRIES, deleted.length))) {
    const old = await readEntryAt(host, commit.parentId, name, languages);
    const next = await readEntryAt(host, commit.id, name, languages);
    let type: EntryChange['type'] = 'changed';
    if (old.status === 'missing' || !commit.parentId) type = 'added';
    if (next.status === 'missing') type = 'deleted';
    entries.push({ ...name, type, before: old.value, after: next.value });
  }
  return { entries, moreCount: names.size - entries.length };
}
