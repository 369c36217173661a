import clsx from 'clsx';
import { useId, useRef, type ReactNode, type RefObject } from 'react';
import { WORDS, type Pair } from '@/i18n/editor/words';
import { directionOf } from '@/i18n/locales';
import { valueAt } from '@/lib/model/values';
import { GAPS } from '../entries/findings';
import { nameOf, tell } from '../language';
import { pathKey, remarksBelow, useForm, type FieldProps } from './form-context';
import { Fieldset, Remarks } from './frame';
import { PhotoButtons } from './photo-buttons';

/** What each button puts before and after the chosen words. */
const MARKS: [Pair, string, string][] = [
  [WORDS.heading, '\n\n## ', '\n\n'],
  [WORDS.bold, '**', '**'],
  [WORDS.bullet, '\n- ', ''],
  [WORDS.link, '[', '](https://)'],
];

interface ToolsProps {
  box: RefObject<HTMLTextAreaElement | null>;
  onChange(text: string): void;
}

function MarkdownTools({ box, onChange }: ToolsProps): ReactNode {
  function wrap(before: string, after: string): void {
    if (!box.current) return;
    const { value, selectionStart: start, selectionEnd: end } = box.current;
    const text = value.slice(0, start) + before + value.slice(start, end) + after + value.slice(end);
    onChange(text);
    box.current.focus();
    requestAnimationFrame(() => box.current?.setSelectionRange(start + before.length, end + before.length));
  }
  return (
    <div className="ed-buttons">
      {MARKS.map(([name, before, after]) => (
        <button key={before} type="button" onClick={() => wrap(before, after)}>
          {tell(name)}
        </button>
      ))}
      <PhotoButtons label={WORDS.addPhoto} onlyNew onAdd={([src]) => wrap('\n\n![', `](${src})\n\n`)} />
    </div>
  );
}

type WordsProps = FieldProps<'words' | 'markdown'> & { usual?(language: string): string };

function Box({ control, path, value, usual, language }: WordsProps & { language: string }): ReactNode {
  const form = useForm();
  const [id, box] = [useId(), useRef<HTMLTextAreaElement>(null)];
  const text = String(valueAt(value, [language]) ?? '');
  const isLacking = !usual && !text.trim() && Object.values(value ?? {}).some(Boolean);
  const remarks = remarksBelow(form, [...path, language]).filter(
    ({ problem }) => !isLacking || !GAPS.includes(problem.code),
  );
  const isClosed = path.length === 1 && form.draft.subject.byLanguage && !(language in form.draft.sources);
  const change = (next: string): void => form.set([...path, language], next || undefined);
  return (
    <div className={clsx('ed-box', isLacking && 'ed-lacking')} data-path={pathKey([...path, language])}>
      <label htmlFor={id}>
        {nameOf('language', language)}
        {isLacking && <span className="ed-warning"> · {tell(WORDS.notTranslated)}</span>}
      </label>
      {control.type === 'markdown' && !isClosed && <MarkdownTools box={box} onChange={change} />}
      <textarea
        id={id}
        ref={box}
        lang={language}
        dir={directionOf(language)}
        rows={control.type === 'markdown' ? 14 : Math.min(8, 1 + Math.floor(text.length / 36))}
        className={control.type === 'markdown' ? 'ed-long' : undefined}
        value={text}
        placeholder={isClosed ? tell(WORDS.closedLanguage) : usual?.(language)}
        disabled={isClosed}
        aria-invalid={remarks.some(({ refuses }) => refuses) && Boolean(text)}
        aria-describedby={`${id}-remarks`}
        onChange={({ target }) => change(target.value)}
      />
      <Remarks remarks={remarks} id={`${id}-remarks`} />
    </div>
  );
}

/** A text in all of the hotel's languages, side by side. */
export function WordsField(props: WordsProps): ReactNode {
  const { languages } = useForm();
  return (
    <Fieldset {...props} parts={languages}>
      <div className="ed-languages">
        {languages.map((language) => (
          <Box key={language} {...props} language={language} />
        ))}
      </div>
    </Fieldset>
  );
}
