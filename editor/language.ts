import { createTranslator } from 'use-intl/core';
import en from '@/i18n/editor/en.json' with { type: 'json' };
import tr from '@/i18n/editor/tr.json' with { type: 'json' };
import { baseLanguage } from '@/i18n/locales';
import { chosenLocale } from './cms/session';

export const CATALOGUES = { en, tr };

type EditorLanguage = keyof typeof CATALOGUES;

/** The language of the editor's interface, which is chosen in Sveltia's settings. */
export function editorLanguage(): EditorLanguage {
  const language = baseLanguage(chosenLocale());
  return language in CATALOGUES ? (language as EditorLanguage) : 'en';
}

/** One translator is enough, because the page reloads when the language changes. */
export const t = createTranslator({ locale: editorLanguage(), messages: CATALOGUES[editorLanguage()] as typeof en });

/** Translates a key that is built at run time. Returns undefined if the catalogue has no such key. */
export function translateIfPresent(key: string, values?: object): string | undefined {
  return t.has(key as never) ? t(key as never, values as never) : undefined;
}

/** The name of a language, a country or a currency, in the editor's language. */
export function displayName(type: 'language' | 'region' | 'currency', code: string): string {
  return new Intl.DisplayNames(editorLanguage(), { type }).of(code) ?? code;
}
