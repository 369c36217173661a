import { useState, type ReactNode } from 'react';
import { describeHostError } from '../account/describe-host-error';
import { listHref } from '../app/routes';
import { refreshAfterCommit } from '../changes/commit-loop';
import type { OpenEntry } from '../changes/open-entry';
import { removeEntry, type RemoveResult } from '../changes/remove';
import { hotelRepository } from '../changes/repository';
import { getEntryTitle } from '../entries/list-entries';
import { useForm } from '../fields/form-context';
import { t } from '../language';
import { DiagnosticList } from '../to-do/diagnostic-list';
import { Dialog, Icon, Notice, showToast } from '../ui';

function DeleteDialog({ entry, onClose }: { entry: OpenEntry; onClose(): void }): ReactNode {
  const { site, draft, savedValue } = useForm();
  const [result, setResult] = useState<RemoveResult | { status: 'running' }>();
  const title = getEntryTitle(draft, savedValue, site);

  async function remove(): Promise<void> {
    setResult({ status: 'running' });
    const removal = await removeEntry(hotelRepository, draft, savedValue);
    if (removal.status !== 'removed') return setResult(removal);
    await entry.discard();
    await refreshAfterCommit(hotelRepository);
    showToast(t('delete.done', { title }));
    location.replace(listHref(draft.collection.name));
  }

  if (result?.status === 'invalid') {
    return (
      <Dialog title={t('delete.inUse', { title })} onClose={onClose}>
        <p>{t('delete.inUseText')}</p>
        <DiagnosticList items={result.diagnostics} showsOnlyPlaces />
      </Dialog>
    );
  }
  const actions = (
    <>
      <button type="button" className="ed-button" onClick={onClose}>
        {t('app.cancel')}
      </button>
      <button type="button" className="ed-button ed-danger" disabled={result?.status === 'running'} onClick={remove}>
        {t('delete.button')}
      </button>
    </>
  );
  return (
    <Dialog title={t('delete.question', { title })} onClose={onClose} actions={actions}>
      <p>{t('delete.text')}</p>
      {result?.status === 'changed' && <Notice tone="error">{t('delete.changed')}</Notice>}
      {result?.status === 'failed' && <Notice tone="error">{describeHostError(result.error)}</Notice>}
    </Dialog>
  );
}

export function DeleteButton({ entry }: { entry: OpenEntry }): ReactNode {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <button type="button" className="ed-button ed-quiet ed-danger" onClick={() => setAsking(true)}>
        <Icon name="trash" /> {t('delete.button')}
      </button>
      {isAsking && <DeleteDialog entry={entry} onClose={() => setAsking(false)} />}
    </>
  );
}
