// What saving, deleting and restoring have in common: each is repeated until it commits against the newest head.
import { getTitle } from '../entries/draft';
import type { EntryName } from '../entries/entry-files';
import type { FieldDiagnostic } from '../entries/field-diagnostics';
import { getLanguages, type Site } from '../entries/site';
import type { FormValue } from '../entries/values';
import { HostError } from '../repository/host';
import type { Repository } from './repository';

/** The change would cause these errors. */
export interface Invalid {
  status: 'invalid';
  diagnostics: FieldDiagnostic[];
}

export interface Failed {
  status: 'failed';
  error: unknown;
}

export type CommitVerb = 'Add' | 'Update' | 'Delete' | 'Restore';

const MAX_RACES = 5;
/** One more round finds out whether a commit arrived although its reply did not. */
const MAX_LOST_REPLIES = 1;

/** Whether a commit that failed with this error may have arrived all the same. */
function mayHaveArrived(error: unknown): boolean {
  return error instanceof HostError && ['conflict', 'offline', 'failed'].includes(error.reason);
}

/** Runs `commitAgainst` with the newest site, and again if a colleague committed first or a reply was lost. */
export async function withNewestSite<Result>(
  repository: Repository,
  commitAgainst: (site: Site) => Promise<Result>,
): Promise<Result | Failed> {
  let races = 0;
  let lostReplies = 0;
  for (;;) {
    try {
      return await commitAgainst(await repository.refreshSite());
    } catch (error) {
      if (error instanceof HostError && error.reason === 'conflict') races++;
      else lostReplies++;
      if (!mayHaveArrived(error) || races > MAX_RACES || lostReplies > MAX_LOST_REPLIES)
        return { status: 'failed', error };
    }
  }
}

/** Shows a commit in the editor. The commit has succeeded even if this fails, and the next poll catches up. */
export async function refreshAfterCommit(repository: Repository): Promise<void> {
  await repository.refreshSite().catch(() => undefined);
}

/** Such as `Update room "Family Suite"` or `Update snow`. */
export function describeCommit(verb: CommitVerb, { collection, id }: EntryName, value: FormValue, site: Site): string {
  if (!collection.many) return `${verb} ${collection.name}`;
  const title = getTitle(value, getLanguages(site)) ?? id;
  return `${verb} ${collection.name} "${title.replace(/\s+/g, ' ').trim()}"`;
}
