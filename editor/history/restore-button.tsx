import { useState, type ReactNode } from 'react';
import { describeHostError } from '../account/describe-host-error';
import { useUser } from '../account/session';
import { entryHref } from '../app/routes';
import { refreshAfterCommit } from '../changes/commit-loop';
import { putDraft } from '../changes/draft-store';
import { hotelRepository } from '../changes/repository';
import { restoreEntry } from '../changes/restore';
import { useDraftOwner } from '../changes/unsaved-drafts';
import type { EntryName } from '../entries/entry-files';
import { t } from '../language';
import { Icon, Notice, showToast } from '../ui';

/** Restores a deleted entry from a commit that had it. If it needs changes first, it opens as a draft. */
export function RestoreButton({ entry, commitId }: { entry: EntryName; commitId: string }): ReactNode {
  const owner = useDraftOwner();
  const { canWrite } = useUser();
  const [isBusy, setBusy] = useState(false);
  const [error, setError] = useState<unknown>();
  const { collection, id } = entry;

  async function restore(): Promise<void> {
    setBusy(true);
    const result = await restoreEntry(hotelRepository, entry, commitId);
    setBusy(false);
    if (result.status === 'failed') return setError(result.error);
    if (result.status === 'outdated') {
      const edits = { id, value: result.value, attempts: [] };
      const updatedAt = new Date().toISOString();
      await putDraft(owner, { formId: crypto.randomUUID(), collectionName: collection.name, id, updatedAt, edits });
      // A form looks for its draft only when it opens.
      if (location.hash === entryHref(collection.name, id)) location.reload();
    }
    await refreshAfterCommit(hotelRepository);
    showToast(t(result.status === 'outdated' ? 'history.restoredAsDraft' : 'history.restored'));
    location.assign(entryHref(collection.name, id));
  }

  if (!canWrite) return null;
  return (
    <>
      <button type="button" className="ed-button" disabled={isBusy} onClick={restore}>
        <Icon name="undo" /> {t('history.restore')}
      </button>
      {error !== undefined && <Notice tone="error">{describeHostError(error)}</Notice>}
    </>
  );
}
