import { getNavigationType } from '@/lib/browser/navigation-type';
import {
  canStoreDrafts,
  EMPTY_DRAFT,
  isIncludedIn,
  readDraft,
  recordSent,
  writeDraft,
  type Draft,
  type DraftVersion,
} from '@/lib/email/draft';
import { getControls, type Control } from '@/lib/email/form';

/** The values that the page's URL suggests, by control name. */
type Suggestion = Partial<Record<string, string>>;
/** Applies a suggestion to the fields that the guest has edited. `isNewLink` is false after Back or a reload. */
type Merge = (draft: Draft, isNewLink: boolean) => Draft;

export interface DraftStore {
  /** Fills the form from the draft. Returns whether that changed it. */
  show: () => boolean;
  suggest: (suggestion: Suggestion | undefined, merge: Merge) => void;
  /** Records that the draft is being sent, in case the guest leaves before the response. Returns its version. */
  markSending: () => DraftVersion;
  markFailed: (version: DraftVersion) => void;
  /** Clears the draft in every tab, unless it has been edited since that version. */
  markSent: (version: DraftVersion) => void;
}

/** The draft does not keep these. */
const UNSAVED_TYPES = ['hidden', 'checkbox', 'radio'];

function readValue(control: Control): string | number {
  return control instanceof HTMLSelectElement ? control.selectedIndex : control.value;
}

function setValue(control: Control, value: string | number): void {
  if (control instanceof HTMLSelectElement) {
    control.selectedIndex = Number(value);
    control.dispatchEvent(new Event('change', { bubbles: true }));
    return;
  }
  const caret = control.value && control === document.activeElement ? control.selectionEnd : null;
  control.value = String(value);
  // A guest in the middle of a sentence goes on typing where they were.
  if (caret !== null) control.setSelectionRange(caret, caret);
}

function isValidFor(control: Control, value: unknown): value is string | number {
  if (control instanceof HTMLSelectElement) return typeof value === 'number' && value < control.length;
  return typeof value === 'string';
}

/**
 * Keeps a form's controls in step with its stored draft. Only the guest's edits and a newly followed link change the
 * draft. The values that a browser restores after Back or a reload may be older, so the draft overwrites them.
 */
export function createDraftStore(
  form: HTMLFormElement,
  onReplaced: () => void,
  onUnconfirmed: (isUnconfirmed: boolean) => void,
  signal: AbortSignal,
): DraftStore {
  const navigationType = getNavigationType();
  const isRevisit = navigationType === 'back_forward' || navigationType === 'reload';
  // Without storage, the values that the browser restores are the only copy, so they are kept.
  const ignoresRestoredValues = isRevisit && canStoreDrafts();
  const pageLoadId = Math.random().toString(36).slice(2);
  let editCount = 0;
  let suggestion: Suggestion | undefined;
  let isNewLink = !isRevisit;
  /** The draft, while the browser refuses to store it. */
  let unstored: Draft | undefined;

  const read = (): Draft => unstored ?? readDraft();
  const controls = (): Control[] => getControls(form).filter(({ type }) => !UNSAVED_TYPES.includes(type));
  const isEdited = ({ name }: Control): boolean => !ignoresRestoredValues || Boolean(window.editedControls?.has(name));

  function write(draft: Draft): void {
    unstored = writeDraft(draft) ? undefined : draft;
    onUnconfirmed(draft.sending.length > 0);
  }

  /** On a page that suggests nothing, a draft keeps the subject under which it was written. */
  function initialValue(control: Control, { suggested }: Draft): string | number {
    if (control instanceof HTMLSelectElement) return 0;
    const earlierSubject = control.name === 'subject' ? suggested.subject : undefined;
    return suggestion?.[control.name] ?? (isValidFor(control, earlierSubject) ? earlierSubject : control.defaultValue);
  }

  function shownValue(control: Control, draft: Draft): string | number {
    const value = draft.fields[control.name];
    return isValidFor(control, value) ? value : initialValue(control, draft);
  }

  function withSuggestedSubject(draft: Draft): Draft {
    if ('subject' in draft.fields) return draft;
    return { ...draft, suggested: { ...draft.suggested, subject: suggestion?.subject } };
  }

  function show(): boolean {
    const draft = read();
    const outdated = controls().filter((control) => readValue(control) !== shownValue(control, draft));
    for (const control of outdated) setValue(control, shownValue(control, draft));
    onUnconfirmed(draft.sending.length > 0);
    return outdated.length > 0;
  }

  function save(control: Control): void {
    const draft = suggestion ? withSuggestedSubject(read()) : read();
    const { name } = control;
    const value = readValue(control);
    if (value === shownValue(control, draft)) return;

    const fields = { ...draft.fields, [name]: value };
    if (value === initialValue(control, draft)) Reflect.deleteProperty(fields, name);

    const isFirstEdit = !(name in draft.fields);
    const suggested = { ...draft.suggested };
    let { query } = draft;
    if (suggestion) {
      query = location.search;
      if (isFirstEdit) suggested[name] = suggestion[name]?.trim();
    } else if (name === 'subject' && isFirstEdit) {
      // The guest writes a subject of their own, so the next link that suggests one counts as new.
      query = '';
    }

    // A guest who deletes the message is starting another one.
    const sending = name === 'message' && !value ? [] : draft.sending;
    editCount += 1;
    write({ fields, suggested, query, sending, version: { ...draft.version, [pageLoadId]: editCount } });
  }

  function suggest(next: Suggestion | undefined, merge: Merge): void {
    suggestion = next;
    write(withSuggestedSubject(merge(read(), isNewLink)));
    isNewLink = false;
    show();
  }

  function markSending(): DraftVersion {
    const draft = read();
    write({ ...draft, sending: [...draft.sending, draft.version] });
    return draft.version;
  }

  function markFailed(version: DraftVersion): void {
    const draft = read();
    // Only this attempt is removed. An earlier one, even with the same text, may still have arrived.
    const failed = draft.sending.findIndex((other) => isIncludedIn(version, other));
    write({ ...draft, sending: draft.sending.filter((_, index) => index !== failed) });
  }

  function markSent(version: DraftVersion): void {
    recordSent(version);
    const draft = read();
    const sending = draft.sending.filter((other) => !isIncludedIn(other, version));
    write(isIncludedIn(draft.version, version) ? EMPTY_DRAFT : { ...draft, sending });
    show();
  }

  function onInput({ target, isTrusted }: Event): void {
    const control = controls().find((other) => other === target);
    if (!control) return;
    // The browser refills a form while the page loads, and may report that as input.
    if (!isTrusted || document.readyState === 'complete' || isEdited(control)) save(control);
    else show();
  }

  function refresh(): void {
    if (show()) onReplaced();
  }

  // What was typed before hydration is newer than the draft.
  for (const control of controls()) {
    if (readValue(control) !== initialValue(control, EMPTY_DRAFT) && isEdited(control)) save(control);
  }
  show();

  form.addEventListener('input', onInput, { signal });
  addEventListener('pageshow', ({ persisted }) => (persisted || ignoresRestoredValues) && refresh(), { signal });
  addEventListener('storage', ({ key }) => (key === 'sentDrafts' || key === 'draft') && refresh(), { signal });

  return { show, suggest, markSending, markFailed, markSent };
}
