import clsx from 'clsx';
import { useId, useRef, type ReactNode, type RefObject } from 'react';
import { directionOf } from '@/i18n/locales';
import { valueAt } from '@/lib/model/values';
import { MISSING_TRANSLATION_CODES } from '../entries/field-diagnostics';
import { displayName, t } from '../language';
import { FieldMessages, Fieldset } from './field-frame';
import { diagnosticsWithin, pathKey, useForm, type FieldProps } from './form-context';
import { PhotoButtons } from './photo-buttons';

/** What each toolbar button inserts before and after the selection. */
const MARKDOWN_BUTTONS = [
  { name: 'heading', before: '\n\n## ', after: '\n\n' },
  { name: 'bold', before: '**', after: '**' },
  { name: 'list', before: '\n- ', after: '' },
  { name: 'link', before: '[', after: '](https://)' },
] as const;

const CHARACTERS_PER_ROW = 36;

interface MarkdownToolbarProps {
  textarea: RefObject<HTMLTextAreaElement | null>;
  onChange(text: string): void;
}

function MarkdownToolbar({ textarea, onChange }: MarkdownToolbarProps): ReactNode {
  function wrapSelection(before: string, after: string): void {
    if (!textarea.current) return;
    const { value, selectionStart: start, selectionEnd: end } = textarea.current;
    onChange(value.slice(0, start) + before + value.slice(start, end) + after + value.slice(end));
    textarea.current.focus();
    requestAnimationFrame(() => textarea.current?.setSelectionRange(start + before.length, end + before.length));
  }

  return (
    <div className="ed-buttons">
      {MARKDOWN_BUTTONS.map(({ name, before, after }) => (
        <button key={name} type="button" onClick={() => wrapSelection(before, after)}>
          {t(`markdown.${name}`)}
        </button>
      ))}
      <PhotoButtons label={t('photo.add')} uploadOnly onAdd={([src]) => wrapSelection('\n\n![', `](${src})\n\n`)} />
    </div>
  );
}

interface LocalizedTextProps extends FieldProps<'localizedText' | 'markdown'> {
  /** Returns the text that the site shows while the field is empty. */
  getDefaultText?(language: string): string;
}

function Translation(props: LocalizedTextProps & { language: string }): ReactNode {
  const { control, path, value, getDefaultText, language } = props;
  const form = useForm();
  const id = useId();
  const textarea = useRef<HTMLTextAreaElement>(null);
  const text = String(valueAt(value, [language]) ?? '');
  const change = (next: string): void => form.set([...path, language], next || undefined);

  const isMarkdown = control.type === 'markdown';
  const isUntranslated = !getDefaultText && !text.trim() && Object.values(value ?? {}).some(Boolean);
  // Where each language has its own file, Sveltia saves only the languages that are enabled above the form.
  const isDisabled = path.length === 1 && form.draft.collection.byLanguage && !(language in form.draft.sources);
  // The label already says that a translation is missing.
  const diagnostics = diagnosticsWithin(form, [...path, language]).filter(
    ({ diagnostic }) => !(isUntranslated && MISSING_TRANSLATION_CODES.includes(diagnostic.code)),
  );

  return (
    <div className={clsx('ed-box', isUntranslated && 'ed-lacking')} data-path={pathKey([...path, language])}>
      <label htmlFor={id}>
        {displayName('language', language)}
        {isUntranslated && <span className="ed-warning"> · {t('field.notTranslated')}</span>}
      </label>
      {isMarkdown && !isDisabled && <MarkdownToolbar textarea={textarea} onChange={change} />}
      <textarea
        id={id}
        ref={textarea}
        lang={language}
        dir={directionOf(language)}
        rows={isMarkdown ? 14 : Math.min(8, 1 + Math.floor(text.length / CHARACTERS_PER_ROW))}
        className={isMarkdown ? 'ed-long' : undefined}
        value={text}
        placeholder={isDisabled ? t('field.disabledLanguage') : getDefaultText?.(language)}
        disabled={isDisabled}
        aria-invalid={text !== '' && diagnostics.some(({ blocksSave }) => blocksSave)}
        aria-describedby={`${id}-messages`}
        onChange={({ target }) => change(target.value)}
      />
      <FieldMessages id={`${id}-messages`} diagnostics={diagnostics} />
    </div>
  );
}

/** A text in all of the hotel's languages, side by side. */
export function LocalizedTextField(props: LocalizedTextProps): ReactNode {
  const { languages } = useForm();
  return (
    <Fieldset {...props} childKeys={languages}>
      <div className="ed-languages">
        {languages.map((language) => (
          <Translation key={language} {...props} language={language} />
        ))}
      </div>
    </Fieldset>
  );
}
