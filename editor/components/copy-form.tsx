// The form of messages/: the hotel's page copy by page, and its own wording of the interface.
import { useId, useState, type ReactNode } from 'react';
import { WORDS } from '@/i18n/editor/words';
import { interfaceOf } from '@/i18n/interface';
import { COPY_KEYS, INTERFACE_WORDS } from '@/lib/model/message-keys';
import { groupBy, valueAt } from '@/lib/model/values';
import { copyLabels } from '../forms/labels';
import { editorLanguage, tell } from '../language';
import { useForm, type FieldProps } from './form-context';
import { Hint, Remarks, useOwnRemarks } from './frame';
import { Fold } from './group-fields';
import { WordsField } from './words-field';

const WORDING = { type: 'words', name: ['copy'], required: false } satisfies FieldProps['control'];
const OTHER_KEYS = [...INTERFACE_WORDS.keys()].filter((key) => !COPY_KEYS.has(key));
const MOST_FOUND = 20;

const usualWords = (key: string, language: string): string =>
  String(valueAt(interfaceOf(language), key.split('.')) ?? INTERFACE_WORDS.get(key) ?? '');

function Wording({ name, label }: { name: string; label: string }): ReactNode {
  const { draft } = useForm();
  const usual = INTERFACE_WORDS.has(name) ? (language: string) => usualWords(name, language) : undefined;
  return <WordsField control={WORDING} path={[name]} value={draft.value[name]} label={label} usual={usual} />;
}

function OtherWords(): ReactNode {
  const { draft, saved, languages, sought } = useForm();
  const [id, [query, setQuery]] = [useId(), useState('')];
  const wanted = query.trim().toLocaleLowerCase(editorLanguage());
  const matches = (key: string): boolean =>
    languages
      .flatMap((language) => [usualWords(key, language), valueAt(saved, [key, language])])
      .some((text) =>
        String(text ?? '')
          .toLocaleLowerCase(editorLanguage())
          .includes(wanted),
      );
  const isOwn = (key: string): boolean => key in saved || key in draft.value || key === sought?.path[0];
  const keys = OTHER_KEYS.filter(wanted ? matches : isOwn).sort(
    (a, b) => Number(b === sought?.path[0]) - Number(a === sought?.path[0]),
  );
  return (
    <>
      <div className="ed-field">
        <label htmlFor={id}>{tell(WORDS.findWords)}</label>
        <p className="ed-hint">{tell(WORDS.findWordsHint)}</p>
        <input id={id} type="search" value={query} onChange={({ target }) => setQuery(target.value)} />
      </div>
      {wanted && keys.length === 0 && <p role="status">{tell(WORDS.noWords)}</p>}
      {keys.slice(0, MOST_FOUND).map((key) => (
        <Wording key={key} name={key} label={usualWords(key, editorLanguage())} />
      ))}
    </>
  );
}

export function CopyForm({ control }: FieldProps<'copy'>): ReactNode {
  const pages = groupBy(COPY_KEYS, (key) => key.split('.')[0] ?? '');
  const rank = ([key]: string[]): number => Number(key?.startsWith('meta.')) - Number(key?.startsWith('home.'));
  return (
    <div className="ed-fields">
      <Hint control={control} />
      <Remarks remarks={useOwnRemarks([], [...COPY_KEYS, ...OTHER_KEYS])} />
      {pages
        .sort((a, b) => rank(a) - rank(b))
        .map((keys) => (
          <Fold key={keys[0]} title={copyLabels(keys[0])[0]} paths={keys.map((key) => [key])}>
            {keys.map((key) => (
              <Wording key={key} name={key} label={copyLabels(key).slice(1).join(' › ')} />
            ))}
          </Fold>
        ))}
      <Fold title={tell(WORDS.otherWords)} paths={OTHER_KEYS.map((key) => [key])}>
        <OtherWords />
      </Fold>
    </div>
  );
}
