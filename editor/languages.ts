import { baseLanguage } from '@/i18n/locales';

export const EDITOR_LANGUAGES = ['tr', 'en', 'de', 'ru'] as const;

export type EditorLanguage = (typeof EDITOR_LANGUAGES)[number];

/** The first of these language tags that the editor speaks, or else English. */
export function pickLanguage(tags: readonly string[]): EditorLanguage {
  const spoken = tags.flatMap((tag) => EDITOR_LANGUAGES.filter((language) => language === baseLanguage(tag)));
  return spoken[0] ?? 'en';
}
