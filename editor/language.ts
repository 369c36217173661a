import type { Pair } from '@/i18n/editor/words';
import { chosenLocale } from './cms/session';

/** The editor's own language. Sveltia's settings change it, and the page then loads again. */
export function editorLanguage(): 'en' | 'tr' {
  return chosenLocale().startsWith('tr') ? 'tr' : 'en';
}

/** One of the editor's texts, with its {placeholders} filled in. */
export function tell([en, tr]: Pair, values: Record<string, unknown> = {}): string {
  const text = editorLanguage() === 'tr' ? tr : en;
  return text.replace(/\{(\w+)\}/g, (whole, name: string) => (name in values ? String(values[name]) : whole));
}

/** The name of a language, a country or a currency. */
export function nameOf(type: 'language' | 'region' | 'currency', code: string): string {
  return new Intl.DisplayNames(editorLanguage(), { type }).of(code) ?? code;
}
