// Builds what the fields of a form share: the draft, its diagnostics, the shown language and the field to focus.
import { useEffect, useMemo, useState } from 'react';
import type { FieldPath } from '@/lib/model/diagnostics';
import { valueAt } from '@/lib/model/values';
import type { EntryRoute } from '../app/routes';
import type { OpenEntry } from '../changes/open-entry';
import { locateEntry } from '../changes/save';
import { getCollection } from '../entries/collections';
import { withIds, type Draft } from '../entries/draft';
import type { FieldDiagnostic } from '../entries/field-diagnostics';
import { getLanguages, useSite, type Site } from '../entries/site';
import { hotelToday } from '../entries/today';
import { withValue, type FormValue } from '../entries/values';
import type { Form, FormDiagnostic } from '../fields/form-context';
import { getForm } from '../forms/controls';
import { useObservable } from '../observable';
import { dateSnowReport } from '../ski/snow-report';
import { checkDraft, type DraftDiagnostics } from './check-draft';

export const ALL_LANGUAGES = 'all';

/** A check covers the whole site, so it waits for a pause in typing. */
const CHECK_PAUSE_MS = 300;

/** One object for every render, because a new saved value tells the lists that a colleague has saved. */
const NOTHING_SAVED: FormValue = {};

export interface FormState {
  form: Form;
  /** One of the languages, or `ALL_LANGUAGES`. */
  language: string;
  setLanguage(language: string): void;
  /** Shows a field in its language, and focuses it. */
  goToField(path: FieldPath): void;
  /** The errors that the draft would cause, in this entry or another. */
  errors: FieldDiagnostic[];
  /** Whether a diagnostic is about this form. */
  isOwn(item: FieldDiagnostic): boolean;
  /** Shows the result of a check that a save has made. */
  showCheck(check: DraftDiagnostics): void;
}

/** The result has the id that the draft had then, because a new entry's id follows its title. */
type Check = DraftDiagnostics & { id?: string };

function useCheck(site: Site, draft: Draft, isEnabled: boolean): [Check, (check: Check) => void] {
  const [check, setCheck] = useState<Check>({ errors: [], questions: [], others: [] });
  useEffect(() => {
    if (!isEnabled) return undefined;
    let isCurrent = true;
    const timer = setTimeout(async () => {
      const result = await checkDraft(site, draft);
      if (isCurrent) setCheck({ ...result, id: draft.id });
    }, CHECK_PAUSE_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [site, draft, isEnabled]);
  return [check, setCheck];
}

export function useFormState(entry: OpenEntry, route: EntryRoute): FormState {
  const site = useSite();
  const collection = getCollection(route.collectionName);
  const languages = getLanguages(site);
  const { edits } = useObservable(entry.state);
  const draft = useMemo((): Draft => {
    const { id, sources } = locateEntry(site, collection, edits);
    return { collection, id, sources, value: edits.value };
  }, [site, collection, edits]);

  // An empty form would be all errors, so it is checked only from the first attempt to save it.
  const [isChecking, setChecking] = useState(Object.keys(edits.base ?? {}).length > 0);
  const [check, setCheck] = useCheck(site, draft, isChecking);
  const [chosenLanguage, setLanguage] = useState<string>(languages[0]);
  const [focusRequest, setFocusRequest] = useState<Form['focusRequest']>();
  const language = [ALL_LANGUAGES, ...languages].includes(chosenLanguage) ? chosenLanguage : languages[0];

  function goToField(path: FieldPath): void {
    const fieldLanguage = languages.find((code) => code === path.at(-1));
    if (fieldLanguage && language !== ALL_LANGUAGES) setLanguage(fieldLanguage);
    setFocusRequest({ path });
  }

  const linkedField = route.fieldPath?.join('/');
  const [followedLink, setFollowedLink] = useState<string>();
  if (linkedField !== followedLink) {
    setFollowedLink(linkedField);
    if (route.fieldPath) goToField(route.fieldPath);
  }

  function set(path: FieldPath, update: unknown): void {
    const { base: saved = {}, value: before } = entry.edits;
    const after = withValue(before, path, typeof update === 'function' ? update(valueAt(before, path)) : update);
    const isSnowFigure = collection.name === 'snow' && path.length > 0;
    void entry.setValue(isSnowFigure ? dateSnowReport({ saved, before, after }, hotelToday(site)) : after);
  }

  const isOwn = ({ field }: FieldDiagnostic): boolean => field?.collection === collection && field.id === check.id;
  const toFormDiagnostics = (items: FieldDiagnostic[], blocksSave: boolean): FormDiagnostic[] =>
    items.filter(isOwn).map(({ diagnostic, field }) => ({ diagnostic, path: field?.path ?? [], blocksSave }));

  return {
    form: {
      site,
      draft,
      savedValue: edits.base ?? NOTHING_SAVED,
      valueWithIds: withIds(getForm(collection), edits.value, languages) as FormValue,
      languages,
      shownLanguages: language === ALL_LANGUAGES ? languages : [language],
      diagnostics: [...toFormDiagnostics(check.errors, true), ...toFormDiagnostics(check.others, false)],
      focusRequest,
      set,
    },
    language,
    setLanguage,
    goToField,
    errors: check.errors,
    isOwn,
    showCheck(result) {
      setChecking(true);
      setCheck({ ...result, id: draft.id });
    },
  };
}
