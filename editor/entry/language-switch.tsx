import type { ReactNode } from 'react';
import { getForm } from '../forms/controls';
import { hasLocalizedText, listMissingTranslations } from '../forms/translations';
import { displayName, t } from '../language';
import { Segments } from '../ui';
import { ALL_LANGUAGES, type FormState } from './use-form-state';

/** Chooses the language that the form's texts are shown in, and counts the texts that each language lacks. */
export function LanguageSwitch({ form: { draft, languages }, language, setLanguage }: FormState): ReactNode {
  const control = getForm(draft.collection);
  if (languages.length < 2 || !hasLocalizedText(control)) return null;
  const missing = listMissingTranslations(control, draft.value, languages);

  function renderLabel(code: string): ReactNode {
    const count = missing.filter((path) => path.at(-1) === code).length;
    return (
      <>
        <span aria-hidden="true">{code.toUpperCase()}</span>
        <span className="ed-visually-hidden">{displayName('language', code)}</span>
        {count > 0 && (
          <span className="ed-count" role="img" aria-label={t('field.missingTexts', { count })}>
            {count}
          </span>
        )}
      </>
    );
  }
  const options = [
    ...languages.map((code) => ({ value: code, label: renderLabel(code) })),
    { value: ALL_LANGUAGES, label: t('field.allLanguages') },
  ];
  return (
    <div className="ed-language-switch">
      <Segments label={t('field.textLanguage')} options={options} value={language} onChange={setLanguage} />
    </div>
  );
}
