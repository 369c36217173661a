// The actions below a form: earlier versions, discarding the changes, and deleting.
import { useState, type ReactNode } from 'react';
import { useUser } from '../account/session';
import type { OpenEntry } from '../changes/open-entry';
import type { FormValue } from '../entries/values';
import { useForm } from '../fields/form-context';
import { CommitList } from '../history/commit-list';
import { getHistoryPath } from '../history/versions';
import { t } from '../language';
import { Dialog, Icon, showToast } from '../ui';
import { DeleteButton } from './delete-button';
import { DuplicateButton } from './duplicate-button';

export function DiscardButton({ entry }: { entry: OpenEntry }): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  function discard(): void {
    close();
    void entry.discard();
  }
  const actions = (
    <>
      <button type="button" className="ed-button" onClick={close}>
        {t('app.cancel')}
      </button>
      <button type="button" className="ed-button ed-danger" onClick={discard}>
        {t('entry.discard')}
      </button>
    </>
  );
  return (
    <>
      <button type="button" className="ed-button ed-quiet" onClick={() => setAsking(true)}>
        <Icon name="undo" /> {t('entry.discard')}
      </button>
      {isAsking && (
        <Dialog title={t('entry.discardQuestion')} onClose={close} actions={actions}>
          <p>{t('entry.discardText')}</p>
        </Dialog>
      )}
    </>
  );
}

/** Using a version only fills in the form. It is then checked and saved like any other change. */
function VersionsButton(): ReactNode {
  const { draft, set } = useForm();
  const { canWrite } = useUser();
  const [isOpen, setOpen] = useState(false);
  function fillIn(value: FormValue): void {
    set([], value);
    setOpen(false);
    showToast(t('history.versionFilledIn'));
  }
  return (
    <>
      <button type="button" className="ed-button ed-quiet" onClick={() => setOpen(true)}>
        <Icon name="history" /> {t('history.versions')}
      </button>
      {isOpen && (
        <Dialog title={t('history.versions')} onClose={() => setOpen(false)}>
          <CommitList path={getHistoryPath(draft)} onUseVersion={canWrite ? fillIn : undefined} isAboutOneEntry />
        </Dialog>
      )}
    </>
  );
}

export function EntryTools({ entry, hasChanges }: { entry: OpenEntry; hasChanges: boolean }): ReactNode {
  const { draft, savedValue } = useForm();
  const { canWrite } = useUser();
  const isSaved = Object.keys(savedValue).length > 0;
  return (
    <div className="ed-entry-tools ed-actions">
      {isSaved && <VersionsButton />}
      {hasChanges && <DiscardButton entry={entry} />}
      {isSaved && canWrite && draft.collection.many && (
        <>
          <DuplicateButton />
          <DeleteButton entry={entry} />
        </>
      )}
    </div>
  );
}
