// Brings back a deleted entry, with its files exactly as they were.
import { isEntryFile, listEntryFiles, readEntry, type EntryName } from '../entries/entry-files';
import { getLanguages } from '../entries/site';
import type { FormValue } from '../entries/values';
import { listFilesAt } from '../history/versions';
import { readBytes, readFiles } from '../repository/files';
import { describeCommit, withNewestSite, type Failed } from './commit-loop';
import { findErrorsOfChange, type Repository } from './repository';

/** An `outdated` entry no longer passes the checks, for example because the site has gained a language since. */
export type RestoreResult = { status: 'restored' | 'exists' } | { status: 'outdated'; value: FormValue } | Failed;

/** `commitId` is a commit that still had the entry. */
export function restoreEntry(repository: Repository, entry: EntryName, commitId: string): Promise<RestoreResult> {
  return withNewestSite(repository, async (site): Promise<RestoreResult> => {
    if (listEntryFiles(site, entry).length > 0) return { status: 'exists' };
    const host = repository.getHost();
    const old = await readFiles(host, await listFilesAt(host, commitId), (file) => isEntryFile(entry, file));
    const { value = {} } = readEntry(old, entry, getLanguages(site));
    const texts = new Map([...site.snapshot.texts, ...old.snapshot.texts]);
    const errors = await findErrorsOfChange(repository, site, { ...site.snapshot, texts });
    if (errors.length > 0) return { status: 'outdated', value };

    const contents = await readBytes(host, old, [...old.snapshot.texts.keys()]);
    await host.commit({
      baseId: site.commit,
      baseShas: site.shas,
      message: describeCommit('Restore', entry, value, site),
      changes: [...contents].map(([path, bytes]) => ({ path, content: new Blob([bytes]) })),
    });
    return { status: 'restored' };
  });
}
