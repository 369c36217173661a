// The site's languages. A new one starts as a draft, and guests see it only once the hotel publishes it.
import type { ReactNode } from 'react';
import { listAt } from '@/lib/model/values';
import { TO_DO_HREF } from '../app/routes';
import { listLanguageOptions } from '../forms/options';
import { displayName, t } from '../language';
import { Fieldset } from './field-frame';
import { useForm, type FieldProps } from './form-context';
import { Select } from './inputs';

interface LanguageRowProps {
  code: string;
  status: 'first' | 'published' | 'draft';
  actions: { name: 'makeFirst' | 'unpublish' | 'publish' | 'remove'; run(): void }[];
}

function LanguageRow({ code, status, actions }: LanguageRowProps): ReactNode {
  const language = displayName('language', code);
  return (
    <li>
      <div className="ed-row ed-language-row">
        <span className="ed-row-text">
          <strong>{language}</strong>
          <small>{t(`languages.${status}`)}</small>
        </span>
        <span>
          {actions.map(({ name, run }) => (
            <button
              key={name}
              type="button"
              className="ed-button ed-quiet"
              aria-label={`${t(`languages.${name}`)}: ${language}`}
              onClick={run}
            >
              {t(`languages.${name}`)}
            </button>
          ))}
        </span>
      </div>
    </li>
  );
}

export function LanguagesField(props: FieldProps<'languages'>): ReactNode {
  const { draft, site, set } = useForm();
  const published = listAt(props.value ?? props.control.defaultValue, []).map(String);
  const drafts = listAt(draft.value, ['draftLanguages'])
    .map(String)
    .filter((code) => !published.includes(code));

  /** Adds a language to one of the optional lists, or removes it. */
  function setListed(key: string, code: string, isListed: boolean): void {
    const others = listAt(draft.value, [key]).filter((other) => other !== code);
    const next = isListed ? [...others, code] : others;
    set([key], next.length > 0 ? next : undefined);
  }

  function setPublished(code: string, isPublished: boolean): void {
    set(props.path, isPublished ? [...published, code] : published.filter((other) => other !== code));
    setListed('draftLanguages', code, !isPublished);
    // Search engines still know the pages of a language that was live, so its URLs are redirected.
    setListed('formerLanguages', code, !isPublished && site.inspection.content.languages.includes(code));
  }

  const listActions = (code: string): LanguageRowProps['actions'] => [
    { name: 'makeFirst', run: () => set(props.path, [...new Set([code, ...published])]) },
    { name: 'unpublish', run: () => setPublished(code, false) },
  ];
  const listDraftActions = (code: string): LanguageRowProps['actions'] => [
    { name: 'publish', run: () => setPublished(code, true) },
    { name: 'remove', run: () => setListed('draftLanguages', code, false) },
  ];
  return (
    <Fieldset {...props}>
      <ul className="ed-rows">
        {published.map((code, index) => (
          <LanguageRow
            key={code}
            code={code}
            status={index ? 'published' : 'first'}
            actions={index ? listActions(code) : []}
          />
        ))}
        {drafts.map((code) => (
          <LanguageRow key={code} code={code} status="draft" actions={listDraftActions(code)} />
        ))}
      </ul>
      {site.inspection.content.draftLanguages.length > 0 && (
        <a className="ed-link" href={TO_DO_HREF}>
          {t('languages.showMissing')}
        </a>
      )}
      <Select
        aria-label={t('languages.add')}
        emptyLabel={t('languages.add')}
        options={listLanguageOptions().filter(({ value }) => ![...published, ...drafts].includes(value))}
        value=""
        onChange={(code) => setListed('draftLanguages', code, true)}
      />
    </Fieldset>
  );
}
