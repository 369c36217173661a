import { createTranslator } from 'use-intl/core';
import type english from '@/i18n/editor/en.json';
import { regionalTag } from '@/i18n/locales';
import { pickLanguage, type EditorLanguage } from './languages';
import { messages } from './loaded-messages';
import { readPreference, writePreference } from './preferences';

/** The page arrives with the hotel's first language in its `lang` attribute. */
function detectLanguage(): EditorLanguage {
  if (typeof document === 'undefined') return 'en';
  return pickLanguage([readPreference('language') ?? '', ...navigator.languages, document.documentElement.lang]);
}

const language = detectLanguage();

/** The language of the editor's interface: the one chosen in the app, else the browser's, else the hotel's first. */
export function editorLanguage(): EditorLanguage {
  return language;
}

/** The tag to give to `Intl` for dates and numbers, such as "en-GB". */
export function editorLocale(): string {
  return regionalTag(language);
}

/** Reloads the page, so that no text of the earlier language is left anywhere. */
export function changeLanguage(next: EditorLanguage): void {
  writePreference('language', next);
  location.reload();
}

/** Must finish before any module that calls `t` is imported. */
export async function loadMessages(catalogues: Record<EditorLanguage, string>): Promise<void> {
  const response = await fetch(catalogues[language]);
  Object.assign(messages, await response.json());
}

export const t = createTranslator({
  locale: editorLocale(),
  messages: messages as typeof english,
  timeZone: new Intl.DateTimeFormat().resolvedOptions().timeZone,
});

/** Whether the catalogue has a key that is built at run time. */
export function hasMessage(key: string): boolean {
  return t.has(key as never);
}

/** Translates a key that is built at run time. Returns undefined if the catalogue has no such key. */
export function translateIfPresent(key: string, values?: object): string | undefined {
  return hasMessage(key) ? t(key as never, values as never) : undefined;
}

/** The name of a language, a country or a currency, in the editor's language. */
export function displayName(type: 'language' | 'region' | 'currency', code: string): string {
  const name = new Intl.DisplayNames(language, { type }).of(code) ?? code;
  return name.charAt(0).toLocaleUpperCase(language) + name.slice(1);
}
