// Deletes an entry's text files. Its photos stay, so that it can be restored and other entries can still show them.
import isEqual from 'fast-deep-equal';
import { listEntryFiles, readEntry, type EntryName } from '../entries/entry-files';
import { getLanguages } from '../entries/site';
import type { FormValue } from '../entries/values';
import { describeCommit, withNewestSite, type Failed, type Invalid } from './commit-loop';
import { findErrorsOfChange, type Repository } from './repository';

/** An entry has `changed` if a colleague has saved it since the user saw it, and is `invalid` to delete while in use. */
export type RemoveResult = { status: 'removed' | 'changed' } | Invalid | Failed;

export function removeEntry(repository: Repository, entry: EntryName, seen: FormValue): Promise<RemoveResult> {
  return withNewestSite(repository, async (site): Promise<RemoveResult> => {
    const paths = listEntryFiles(site, entry);
    if (paths.length === 0) return { status: 'removed' };
    if (!isEqual(readEntry(site, entry, getLanguages(site)).value, seen)) return { status: 'changed' };

    const texts = new Map([...site.snapshot.texts].filter(([file]) => !paths.includes(file)));
    const diagnostics = await findErrorsOfChange(repository, site, { ...site.snapshot, texts });
    if (diagnostics.length > 0) return { status: 'invalid', diagnostics };

    await repository.getHost().commit({
      baseId: site.commit,
      baseShas: site.shas,
      message: describeCommit('Delete', entry, seen, site),
      changes: paths.map((path) => ({ path, content: undefined })),
    });
    return { status: 'removed' };
  });
}
