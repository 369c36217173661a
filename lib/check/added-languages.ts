import { isShipped } from '@/i18n/interface';
import type { Locale } from '@/i18n/locales';
import { FACT_PLACEHOLDER } from '@/lib/model/facts';
import { INTERFACE_WORDS } from '@/lib/model/message-keys';
import { problem } from '@/lib/model/problems';
import { messagesFile } from '@/lib/model/snapshot';
import type { ReadContent } from '@/lib/parse/read-content';
import { readMessageFile } from './messages';
import type { Found, Scope } from './scope';

/** Groups of interface words that are shown only with one of these kinds of content. */
const SHOWN_WITH: Record<string, string[]> = {
  announcement: ['announcement'],
  arrival: ['arrival'],
  blog: ['post'],
  blogBrowser: ['post'],
  dining: ['venues', 'menu'],
  events: ['events'],
  faq: ['faq'],
  menu: ['menu'],
  offers: ['offer'],
  openNow: ['venues'],
  pricing: ['pricing'],
  ski: ['ski'],
  snow: ['snow'],
  team: ['team'],
};

/** The English words, by dotted key, that the site would show on the pages of a language. */
export function untranslatedWords({ snapshot, entries }: ReadContent, language: Locale): [string, string][] {
  if (isShipped(language)) return [];
  const { messages } = readMessageFile(snapshot, language);
  const isShown = (key: string): boolean =>
    SHOWN_WITH[key.replace(/\..*/, '')]?.some((name) => entries.some(({ kind }) => kind.name === name)) ?? true;
  return [...INTERFACE_WORDS].filter(
    ([key, text]) => !messages.has(key) && isShown(key) && text.replace(FACT_PLACEHOLDER, '') !== '',
  );
}

/** One warning for a language, however many words it lacks. */
export function checkAddedLanguages({ content }: Scope): Found[] {
  return content.languages.flatMap((language) => {
    const count = untranslatedWords(content, language).length;
    return count > 0
      ? { warnings: [problem('englishStandsIn', { file: messagesFile(language) }, { language, count })] }
      : [];
  });
}
