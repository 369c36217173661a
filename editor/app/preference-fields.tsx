import { useState, type ReactNode } from 'react';
import { languageName } from '@/i18n/locales';
import { changeLanguage, editorLanguage, t } from '../language';
import { EDITOR_LANGUAGES } from '../languages';
import { Segments } from '../ui';
import { THEMES, changeTheme, getTheme, type Theme } from './theme';

export function LanguageChoice(): ReactNode {
  const options = EDITOR_LANGUAGES.map((value) => ({ value, label: <span lang={value}>{languageName(value)}</span> }));
  return <Segments label={t('more.language')} options={options} value={editorLanguage()} onChange={changeLanguage} />;
}

export function ThemeChoice(): ReactNode {
  const [theme, setTheme] = useState(getTheme);
  function change(next: Theme): void {
    setTheme(next);
    changeTheme(next);
  }
  const options = THEMES.map((value) => ({ value, label: t(`more.themes.${value}`) }));
  return <Segments label={t('more.theme')} options={options} value={theme} onChange={change} />;
}
