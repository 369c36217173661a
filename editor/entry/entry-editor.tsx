// An entry's form, with its notices, its preview and its Save button.
import { useEffect, useRef, useState, type FocusEvent, type ReactNode } from 'react';
import type { FieldPath } from '@/lib/model/diagnostics';
import { useUser } from '../account/session';
import type { EntryRoute } from '../app/routes';
import { Field } from '../fields/field';
import { FormContext, pathKey } from '../fields/form-context';
import { formatMoment } from '../format';
import { getForm } from '../forms/controls';
import { t } from '../language';
import { useObservable } from '../observable';
import { PreviewPane } from '../preview/preview-pane';
import { findPreviewPage } from '../preview/route';
import { Icon, Notice } from '../ui';
import { DiscardButton, EntryTools } from './entry-tools';
import { LanguageSwitch } from './language-switch';
import { SaveDialogs } from './save-dialogs';
import { useFormState } from './use-form-state';
import type { Opened } from './use-open-entry';
import { useSave } from './use-save';
import '../fields/fields.css';

/** The time that collapsed sections get to open before a field inside them is focused. */
const FOCUS_DELAY_MS = 150;

/** Focuses a field, or its nearest ancestor that the form shows. */
function focusField(form: HTMLElement | null, path: FieldPath): void {
  if (path.length === 0) return;
  const field = form?.querySelector(`[data-path="${CSS.escape(pathKey(path))}"]`);
  if (!field) return focusField(form, path.slice(0, -1));
  field.scrollIntoView({ block: 'center' });
  const input = field.querySelector<HTMLElement>('textarea, input:not([type=file]), select, [contenteditable]');
  (input ?? field.querySelector<HTMLElement>('button, summary'))?.focus({ preventScroll: true });
}

function useWarningBeforeLeaving(isNeeded: boolean): void {
  useEffect(() => {
    const warn = (event: Event): void => event.preventDefault();
    if (isNeeded) addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [isNeeded]);
}

export function EntryEditor({ route, entry, draftTime }: Opened & { route: EntryRoute }): ReactNode {
  const { canWrite } = useUser();
  const { edits, conflicts, hasChanges, isSaving: isCommitting, isUnstored } = useObservable(entry.state);
  const state = useFormState(entry, route);
  const saving = useSave(entry, state);
  const isSaving = saving.isChecking || isCommitting;
  const { form } = state;
  const { draft, focusRequest } = form;
  const formElement = useRef<HTMLFieldSetElement>(null);
  const [isPreviewing, setPreviewing] = useState(false);
  const [focusedPath, setFocusedPath] = useState<string>();
  const [showsDraftNotice, setShowsDraftNotice] = useState(draftTime !== undefined);
  if (showsDraftNotice && !hasChanges) setShowsDraftNotice(false);

  useWarningBeforeLeaving(isUnstored && hasChanges);
  useEffect(() => {
    const timer = focusRequest && setTimeout(() => focusField(formElement.current, focusRequest.path), FOCUS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [focusRequest]);

  function rememberField({ target }: FocusEvent): void {
    setFocusedPath(target.closest<HTMLElement>('[data-path]')?.dataset.path);
  }

  function getStatus(): string {
    if (isSaving) return t('save.saving');
    if (hasChanges) return t('save.unsaved');
    return Object.keys(form.savedValue).length > 0 ? t('save.noChanges') : '';
  }

  return (
    <FormContext value={form}>
      <div className="ed-entry" data-previewing={isPreviewing || undefined}>
        <div className="ed-entry-form">
          {showsDraftNotice && draftTime && (
            <Notice icon="edit" actions={<DiscardButton entry={entry} />}>
              {t('entry.draftRestored', { time: formatMoment(draftTime) })}
            </Notice>
          )}
          {conflicts.length > 0 && <Notice tone="warning">{t('conflict.notice')}</Notice>}
          {isUnstored && <Notice tone="error">{t('entry.notStored')}</Notice>}
          <LanguageSwitch {...state} />
          <fieldset ref={formElement} className="ed-form" disabled={!canWrite} onFocus={rememberField}>
            <Field control={getForm(draft.collection)} path={[]} value={draft.value} />
            {edits.id === undefined && hasChanges && (
              <p className="ed-hint">{t('entry.futureUrl', { id: draft.id })}</p>
            )}
          </fieldset>
          <EntryTools entry={entry} hasChanges={hasChanges} />
          <div className="ed-save-bar">
            <p role="status">{getStatus()}</p>
            {findPreviewPage(draft.collection) && (
              <button
                type="button"
                className="ed-button"
                aria-pressed={isPreviewing}
                onClick={() => setPreviewing(!isPreviewing)}
              >
                <Icon name="eye" /> {t('preview.title')}
              </button>
            )}
            {canWrite && (
              <button
                type="button"
                className="ed-button ed-primary"
                aria-disabled={isSaving || !hasChanges}
                onClick={() => hasChanges && saving.save()}
              >
                {t('save.button')}
              </button>
            )}
          </div>
        </div>
        {isPreviewing && <PreviewPane focusedPath={focusedPath} onClose={() => setPreviewing(false)} />}
      </div>
      <SaveDialogs entry={entry} state={state} saving={saving} />
    </FormContext>
  );
}
