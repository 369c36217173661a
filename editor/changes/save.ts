// Saves an entry: load the newest commit, merge, check, and commit against exactly that commit.
import isEqual from 'fast-deep-equal';
import { cleanText } from '@/lib/parse/clean-text';
import type { Collection } from '../entries/collections';
import { createUniqueId, withDraft, writeDraft, type Draft } from '../entries/draft';
import { listIds, readEntry, toFileChanges, type SavedEntry } from '../entries/entry-files';
import { mapSources } from '../entries/formats';
import { getLanguages, type Site } from '../entries/site';
import type { FormValue } from '../entries/values';
import { listPendingUploads, readPendingUpload } from '../media/pending-uploads';
import type { FileChange } from '../repository/host';
import { describeCommit, withNewestSite, type Failed, type Invalid } from './commit-loop';
import { rebase, settleAttempts, type Attempt, type Edits } from './edits';
import { findArrivedAttempt } from './find-commits';
import { findErrorsOfChange, type Repository } from './repository';

export type SaveResult = { status: 'saved'; id: string } | { status: 'conflict' | 'unreadable' } | Invalid | Failed;

/** Adds the values that the editor fills in by itself. */
export type Derive = (value: FormValue, site: Site, saved?: FormValue) => FormValue;

export interface SaveRequest {
  collection: Collection;
  edits: Edits;
  derive?: Derive;
  /** Must store the attempt before it resolves, because the tab may close while the commit is under way. */
  onSend(attempt: Attempt): Promise<void>;
  /** Called when a commit is known to have arrived. */
  onArrive(attempt: Attempt): void;
}

/** The entry that the changes are about, as it is saved. A new entry's id follows its title, and is never a taken one. */
export function locateEntry(site: Site, collection: Collection, { id, value }: Edits): SavedEntry & { id: string } {
  const languages = getLanguages(site);
  const entryId = id ?? createUniqueId(value, ['en', ...languages], listIds(site, collection), collection.name);
  return { id: entryId, ...readEntry(site, { collection, id: entryId }, languages) };
}

function readUploads(site: Site, value: FormValue): Promise<FileChange[]> {
  const paths = listPendingUploads(value).filter((path) => !site.shas.has(path));
  return Promise.all(paths.map(async (path) => ({ path, content: await readPendingUpload(path) })));
}

export function saveEntry(repository: Repository, request: SaveRequest): Promise<SaveResult> {
  const { collection, derive, onSend, onArrive } = request;
  const submitted = request.edits.value;
  let { edits } = request;

  return withNewestSite(repository, async (site): Promise<SaveResult> => {
    const host = repository.getHost();
    const languages = getLanguages(site);
    const arrived = await findArrivedAttempt(host, site, collection, edits.attempts);
    if (arrived) onArrive(arrived);
    if (arrived?.submitted === submitted) return { status: 'saved', id: arrived.entryId };
    edits = settleAttempts(edits, arrived, site.commit);

    const saved = locateEntry(site, collection, edits);
    if (saved.status === 'unreadable') return { status: 'unreadable' };
    const rebased = rebase(edits, saved.value);
    if (rebased.conflicts.length > 0) return { status: 'conflict' };
    const { base, value: merged } = rebased.edits;
    if (isEqual(base, merged)) return { status: 'saved', id: saved.id };

    const value = derive?.(merged, site, saved.value) ?? merged;
    const draft: Draft = { collection, id: saved.id, sources: saved.sources, value };
    const diagnostics = await findErrorsOfChange(repository, site, withDraft(site.snapshot, draft, languages));
    if (diagnostics.length > 0) return { status: 'invalid', diagnostics };

    const sources = mapSources(writeDraft(draft, languages), cleanText);
    const written = collection.format.read(sources);
    if (!written) return { status: 'unreadable' };
    const textChanges = toFileChanges(site, draft, sources);
    const file = textChanges[0]?.path ?? '';
    const attempt: Attempt = { baseId: site.commit, entryId: saved.id, file, submitted, merged, written };
    // A change that the files cannot store, such as a space after a Markdown text, needs no commit.
    if (textChanges.length > 0) {
      const changes = [...textChanges, ...(await readUploads(site, value))];
      const message = describeCommit(saved.value ? 'Update' : 'Add', draft, value, site);
      edits = { ...edits, attempts: [...edits.attempts, attempt] };
      await onSend(attempt);
      await host.commit({ baseId: site.commit, baseShas: site.shas, message, changes });
    }
    onArrive(attempt);
    return { status: 'saved', id: saved.id };
  });
}
