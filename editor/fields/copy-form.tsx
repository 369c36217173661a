// The form for messages/: the hotel's page copy, grouped by page, and its overrides of interface texts.
import { useId, useState, type ReactNode } from 'react';
import { getInterfaceMessages } from '@/i18n/interface';
import { COPY_KEYS, INTERFACE_MESSAGES } from '@/lib/model/message-keys';
import { groupBy, valueAt } from '@/lib/model/values';
import type { ControlOf } from '../forms/controls';
import { copyLabels } from '../forms/labels';
import { editorLanguage, t } from '../language';
import { Collapsible } from './collapsible';
import { FieldMessages, Hint, useOwnDiagnostics } from './field-frame';
import { useForm, type FieldProps } from './form-context';
import { LocalizedTextField } from './localized-text-field';

const MESSAGE_CONTROL: ControlOf<'localizedText'> = { type: 'localizedText', name: ['copy'], required: false };
const INTERFACE_KEYS = [...INTERFACE_MESSAGES.keys()].filter((key) => !COPY_KEYS.has(key));
const MAX_RESULTS = 20;

function builtInText(key: string, language: string): string {
  return String(valueAt(getInterfaceMessages(language), key.split('.')) ?? INTERFACE_MESSAGES.get(key) ?? '');
}

function MessageField({ messageKey, label }: { messageKey: string; label: string }): ReactNode {
  const { draft } = useForm();
  return (
    <LocalizedTextField
      control={MESSAGE_CONTROL}
      path={[messageKey]}
      value={draft.value[messageKey]}
      label={label}
      getDefaultText={INTERFACE_MESSAGES.has(messageKey) ? (language) => builtInText(messageKey, language) : undefined}
    />
  );
}

const toLowerCase = (text: unknown): string => String(text ?? '').toLocaleLowerCase(editorLanguage());

/** Shows the interface texts that match the search, or without one, those that the hotel has overridden. */
function InterfaceTexts(): ReactNode {
  const { draft, savedValue, languages, focusRequest } = useForm();
  const id = useId();
  const [input, setInput] = useState('');
  const query = toLowerCase(input.trim());
  const focusedKey = focusRequest?.path[0];

  function isShown(key: string): boolean {
    if (!query) return key in savedValue || key in draft.value || key === focusedKey;
    const texts = languages.flatMap((language) => [builtInText(key, language), valueAt(savedValue, [key, language])]);
    return texts.some((text) => toLowerCase(text).includes(query));
  }

  // The field to focus comes first, so that the limit on results never hides it.
  const keys = INTERFACE_KEYS.filter(isShown).sort((a, b) => Number(b === focusedKey) - Number(a === focusedKey));
  return (
    <>
      <div className="ed-field">
        <label htmlFor={id}>{t('interfaceTexts.search')}</label>
        <p className="ed-hint">{t('interfaceTexts.searchHint')}</p>
        <input id={id} type="search" value={input} onChange={({ target }) => setInput(target.value)} />
      </div>
      {query && keys.length === 0 && <p role="status">{t('interfaceTexts.noResults')}</p>}
      {keys.slice(0, MAX_RESULTS).map((key) => (
        <MessageField key={key} messageKey={key} label={builtInText(key, editorLanguage())} />
      ))}
    </>
  );
}

/** The home page comes first, and the texts for search results come last. */
function sortRank(key: string): number {
  if (key.startsWith('home.')) return -1;
  return key.startsWith('meta.') ? 1 : 0;
}

export function CopyForm({ control }: FieldProps<'copy'>): ReactNode {
  const diagnostics = useOwnDiagnostics([], [...COPY_KEYS, ...INTERFACE_KEYS]);
  const pages = groupBy(COPY_KEYS, (key) => key.split('.')[0] ?? '').sort((a, b) => sortRank(a[0]) - sortRank(b[0]));
  return (
    <div className="ed-fields">
      <Hint control={control} />
      <FieldMessages diagnostics={diagnostics} />
      {pages.map((keys) => (
        <Collapsible key={keys[0]} title={copyLabels(keys[0])[0]} paths={keys.map((key) => [key])}>
          {keys.map((key) => (
            <MessageField key={key} messageKey={key} label={copyLabels(key).slice(1).join(' › ')} />
          ))}
        </Collapsible>
      ))}
      <Collapsible title={t('interfaceTexts.title')} paths={INTERFACE_KEYS.map((key) => [key])}>
        <InterfaceTexts />
      </Collapsible>
    </div>
  );
}
