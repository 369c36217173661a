import isEqual from 'fast-deep-equal';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import type { FieldPath } from '@/lib/model/diagnostics';
import { valueAt } from '@/lib/model/values';
import { CHECK_PAUSE_MS, checkDraft, type DraftDiagnostics } from '../entries/check-draft';
import { createUniqueId, withIds, type Draft } from '../entries/draft';
import { MISSING_TRANSLATION_CODES, type FieldDiagnostic } from '../entries/field-diagnostics';
import { withValue, type FormValue } from '../entries/values';
import { getForm } from '../forms/controls';
import { fieldBreadcrumbs, formatForStaff } from '../forms/diagnostics';
import { t } from '../language';
import type { Site } from '../repository/site';
import { DiagnosticList, takeLinkedField } from './diagnostic-list';
import { Field } from './field';
import { FormContext, pathKey, useSiteState, type FormDiagnostic, type Form, type Upload } from './form-context';
import { Versions } from './versions';

const MAX_ERRORS_ELSEWHERE = 10;
/** The time that collapsed sections get to open before a field inside them is focused. */
const FOCUS_DELAY_MS = 100;

interface EntryFormProps {
  draft: Draft;
  isNew: boolean;
  /** The language chosen above the form, for an entry that has one file per language. */
  pane?: string;
  upload: Upload;
  onChange(value: FormValue): void;
  onId(id: string): void;
}

/**
 * Keeps the form's value in local state, so that typing does not wait for each change to come back through Sveltia.
 * A value from Sveltia that this form did not send, such as a restored draft, replaces the state.
 */
function useFormValue({ draft, onChange }: EntryFormProps): [FormValue, Form['set']] {
  const [value, setValue] = useState(draft.value);
  const sentValues = useRef([draft.value]);
  useEffect(() => {
    const index = sentValues.current.findIndex((sent) => isEqual(sent, draft.value));
    sentValues.current = index < 0 ? [draft.value] : sentValues.current.slice(index);
    if (index < 0) setValue(draft.value);
  }, [draft.value]);

  function set(path: FieldPath, update: unknown): void {
    const latest = sentValues.current.at(-1) ?? {};
    const next = withValue(latest, path, typeof update === 'function' ? update(valueAt(latest, path)) : update);
    sentValues.current.push(next);
    setValue(next);
    onChange(next);
  }
  return [value, set];
}

/** Checks the draft after each pause in typing. The result has the id that the draft had then, as a new id may change. */
function useDraftCheck(site: Site, draft: Draft): DraftDiagnostics & { id?: string } {
  const [result, setResult] = useState<DraftDiagnostics & { id?: string }>({ broken: [], others: [] });
  useEffect(() => {
    const timer = setTimeout(() => setResult({ ...checkDraft(site, draft), id: draft.id }), CHECK_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [site, draft]);
  return result;
}

/** Focuses a field, or its nearest ancestor that the form shows. */
function focusField(form: HTMLElement | null, path: FieldPath): void {
  if (path.length === 0) return;
  const field = form?.querySelector(`[data-path="${CSS.escape(pathKey(path))}"]`);
  if (!field) return focusField(form, path.slice(0, -1));
  field.scrollIntoView({ block: 'center' });
  field.querySelector<HTMLElement>('textarea, input:not([type=file]), select, button')?.focus({ preventScroll: true });
}

function LoadedForm(props: EntryFormProps & { site: Site }): ReactNode {
  const { site, isNew, pane, upload, onId } = props;
  const { collection, sources } = props.draft;
  const { languages } = site.inspection.content;
  const [value, set] = useFormValue(props);
  const check = useDraftCheck(site, props.draft);
  const [focusRequest, setFocusRequest] = useState(() => takeLinkedField(props.draft));
  const element = useRef<HTMLDivElement>(null);

  // A new entry's id follows its title until it is saved.
  const takenIds = [...site.snapshot.texts.keys()].map((file) => collection.match(file)?.id);
  const id = isNew ? createUniqueId(value, ['en', ...languages], takenIds, collection.name) : props.draft.id;
  const reportId = useEffectEvent(() => {
    if (id !== props.draft.id) onId(id);
  });
  useEffect(() => reportId(), [id, props.draft.id]);

  useEffect(() => {
    if (!focusRequest) return;
    const timer = setTimeout(() => focusField(element.current, focusRequest.path), FOCUS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [focusRequest]);

  const isInThisForm = ({ field }: FieldDiagnostic): boolean =>
    field?.collection === collection && field.id === check.id;
  const toFormDiagnostics = (items: FieldDiagnostic[], blocksSave: boolean): FormDiagnostic[] =>
    items
      .filter(isInThisForm)
      .map((item) => ({ diagnostic: item.diagnostic, path: item.field?.path ?? [], blocksSave }));
  const errors = toFormDiagnostics(check.broken, true);
  const errorsElsewhere = check.broken.filter((item) => !isInThisForm(item));
  const addsLanguage =
    collection.name === 'site' &&
    errorsElsewhere.some((item) => MISSING_TRANSLATION_CODES.includes(item.diagnostic.code));

  const control = getForm(collection);
  const form: Form = {
    site,
    draft: { collection, sources, id, value },
    savedValue: collection.format.read(sources) ?? {},
    valueWithIds: withIds(control, value, languages) as FormValue,
    // The pane of a translation shows only the default language beside it.
    languages: pane && pane !== languages[0] ? [languages[0], pane] : languages,
    diagnostics: [...errors, ...toFormDiagnostics(check.others, false)],
    focusRequest,
    upload,
    set,
  };
  return (
    <FormContext value={form}>
      <div className="ed-form" ref={element}>
        {/* Sveltia marks the first input that it finds as the invalid one. */}
        <input type="hidden" />
        <ul className="ed-findings ed-refusals">
          {errors.map(({ diagnostic, path }, index) => (
            <li key={index}>
              <button type="button" onClick={() => setFocusRequest({ path })}>
                <strong>{fieldBreadcrumbs({ collection, id, path }, value, languages).join(' › ')}</strong>{' '}
                {formatForStaff(diagnostic)}
              </button>
            </li>
          ))}
        </ul>
        {errorsElsewhere.length > 0 && (
          <div className="ed-note ed-error">
            {t(addsLanguage ? 'form.addedLanguage' : 'form.breaksOtherForm')}
            {!addsLanguage && <DiagnosticList items={errorsElsewhere.slice(0, MAX_ERRORS_ELSEWHERE)} site={site} />}
          </div>
        )}
        <Field control={control} path={[]} value={value} />
        {isNew ? <p className="ed-hint">{t('form.futureUrl', { id })}</p> : <Versions />}
      </div>
    </FormContext>
  );
}

export function EntryForm(props: EntryFormProps): ReactNode {
  const { site, offline } = useSiteState();
  if (!site) return <p role="status">{t(offline ? 'status.offline' : 'app.loading')}</p>;
  return <LoadedForm {...props} site={site} />;
}
