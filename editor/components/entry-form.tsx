import isEqual from 'fast-deep-equal';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { WORDS } from '@/i18n/editor/words';
import type { KeyPath } from '@/lib/model/problems';
import { valueAt } from '@/lib/model/values';
import { CHECK_PAUSE_MS, checkDraft, type DraftFindings } from '../entries/check-draft';
import { freeId, withIds, type Draft } from '../entries/draft';
import { GAPS, type Finding } from '../entries/findings';
import { withValue, type FormValue } from '../entries/values';
import { formOf } from '../forms/controls';
import { fieldName, sentenceOf } from '../forms/sentences';
import { tell } from '../language';
import type { Site } from '../repository/site';
import { Field } from './field';
import { FindingList, takeSoughtPath } from './finding-list';
import { FormContext, pathKey, useSiteState, type Form, type Remark, type Upload } from './form-context';
import { Versions } from './versions';

const MOST_LISTED = 10;

interface EntryFormProps {
  draft: Draft;
  isNew: boolean;
  /** The language chosen above the form, where each has a file. Any but the first shows only itself beside the first. */
  pane?: string;
  upload: Upload;
  onChange(value: FormValue): void;
  onId(id: string): void;
}

/** Typing must not wait for a change to come back through Sveltia, but a change made there must reach the form. */
function useValue({ draft, onChange }: EntryFormProps): [FormValue, Form['set']] {
  const [value, setValue] = useState(draft.value);
  const sent = useRef([draft.value]);
  useEffect(() => {
    const index = sent.current.findIndex((own) => isEqual(own, draft.value));
    sent.current = index < 0 ? [draft.value] : sent.current.slice(index);
    if (index < 0) setValue(draft.value);
  }, [draft.value]);

  function set(path: KeyPath, next: unknown): void {
    const now = sent.current.at(-1) ?? {};
    const changed = withValue(now, path, typeof next === 'function' ? next(valueAt(now, path)) : next);
    sent.current.push(changed);
    setValue(changed);
    onChange(changed);
  }
  return [value, set];
}

/** Goes to a field, or to the nearest one above it that the form has. */
function goTo(form: HTMLElement | null, path: KeyPath): void {
  const starts = [...path.keys()].map((index) => pathKey(path.slice(0, path.length - index)));
  const field = starts.map((key) => form?.querySelector(`[data-path="${CSS.escape(key)}"]`)).find(Boolean);
  field?.scrollIntoView({ block: 'center' });
  field?.querySelector<HTMLElement>('textarea, input:not([type=file]), select, button')?.focus({ preventScroll: true });
}

function LoadedForm(props: EntryFormProps & { site: Site }): ReactNode {
  const { site, isNew, pane, upload, onId } = props;
  const { subject, sources } = props.draft;
  const { languages } = site.inspection.content;
  const [value, set] = useValue(props);
  const [findings, setFindings] = useState<DraftFindings & { id?: string }>({ broken: [], others: [] });
  const [sought, setSought] = useState(() => takeSoughtPath(props.draft));
  const element = useRef<HTMLDivElement>(null);

  const taken = [...site.snapshot.texts.keys()].map((file) => subject.match(file)?.id);
  const id = isNew ? freeId(value, ['en', ...languages], taken, subject.name) : props.draft.id;
  const draft = { subject, sources, id, value };

  const announceId = useEffectEvent(() => isNew && props.draft.id !== id && onId(id));
  useEffect(() => void announceId(), [id, props.draft.id]);
  useEffect(() => {
    const timer = setTimeout(
      () => setFindings({ ...checkDraft(site, props.draft), id: props.draft.id }),
      CHECK_PAUSE_MS,
    );
    return () => clearTimeout(timer);
  }, [site, props.draft]);
  useEffect(() => {
    // After the lists on the way have unfolded.
    const timer = sought && setTimeout(() => goTo(element.current, sought.path), 100);
    return () => clearTimeout(timer);
  }, [sought]);

  const own = (list: Finding[], refuses: boolean): Remark[] =>
    list.flatMap((found) =>
      found.spot?.subject === subject && found.spot.id === findings.id
        ? { ...found, path: found.spot.path, refuses }
        : [],
    );
  const refusals = own(findings.broken, true);
  const elsewhere = findings.broken.filter(({ problem }) => !refusals.some((remark) => remark.problem === problem));
  const addsLanguage = subject.name === 'site' && elsewhere.some(({ problem }) => GAPS.includes(problem.code));
  const control = formOf(subject);
  const form: Form = {
    site,
    draft,
    saved: subject.format.read(sources) ?? {},
    complete: withIds(control, value, languages) as FormValue,
    languages: pane && pane !== languages[0] ? [languages[0], pane] : languages,
    remarks: [...refusals, ...own(findings.others, false)],
    sought,
    upload,
    set,
  };
  return (
    <FormContext value={form}>
      <div className="ed-form" ref={element}>
        {/* Sveltia marks the first input that it finds as the invalid one. */}
        <input type="hidden" />
        <ul className="ed-findings ed-refusals">
          {refusals.map(({ problem, spot, path }, index) => (
            <li key={index}>
              <button type="button" onClick={() => setSought({ path })}>
                <strong>{spot && fieldName(spot, value, languages).join(' › ')}</strong> {sentenceOf(problem)}
              </button>
            </li>
          ))}
        </ul>
        {elsewhere.length > 0 && (
          <div className="ed-note ed-error">
            {tell(addsLanguage ? WORDS.addedLanguage : WORDS.elsewhere)}
            {!addsLanguage && <FindingList findings={elsewhere.slice(0, MOST_LISTED)} site={site} />}
          </div>
        )}
        <Field control={control} path={[]} value={value} />
        {isNew ? <p className="ed-hint">{tell(WORDS.address, { id })}</p> : <Versions />}
      </div>
    </FormContext>
  );
}

export function EntryForm(props: EntryFormProps): ReactNode {
  const { site, offline } = useSiteState();
  if (!site) return <p role="status">{tell(offline ? WORDS.offline : WORDS.loading)}</p>;
  return <LoadedForm {...props} site={site} />;
}
