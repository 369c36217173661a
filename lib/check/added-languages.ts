import { getInterfaceMessages, hasBuiltInMessages } from '@/i18n/interface';
import type { Locale } from '@/i18n/locales';
import { FACT_PLACEHOLDER } from '@/lib/model/facts';
import { INTERFACE_MESSAGES } from '@/lib/model/message-keys';
import { messagesFile } from '@/lib/model/snapshot';
import { listAt, valueAt } from '@/lib/model/values';
import type { ReadContent } from '@/lib/parse/read-content';
import { readMessageFile } from './messages';
import type { CheckContext } from './context';

/** Namespaces of interface messages that the site shows only if it has one of these content types or blocks. */
const SHOWN_WITH: Record<string, string[]> = {
  announcement: ['announcement'],
  arrival: ['arrival'],
  blog: ['post'],
  blogBrowser: ['post'],
  dining: ['venues', 'menu'],
  embeds: ['embed', 'mountain'],
  events: ['events'],
  faq: ['faq'],
  legal: ['legal-notice'],
  menu: ['menu'],
  mountain: ['mountain', 'snow', 'ski'],
  offers: ['offer'],
  openNow: ['venues'],
  pricing: ['pricing'],
  rates: ['rates'],
  reviews: ['reviews'],
  seasons: ['summer'],
  ski: ['ski'],
  snow: ['snow', 'ski'],
  team: ['team'],
};

const BLOCKS_WITH_MESSAGES = ['embed', 'reviews'];

/** The messages of `rates` that a room's own from-price uses too. */
const PRICE_UNIT_KEYS = /^rates\.(from$|per\.\w+Night$|withBoard\.)/;

/** Four words in a row. A text this long is never the same in English and in another language. */
const SENTENCE = /([^\s{}<>]+ +){3}[^\s{}<>]/;

/** True for a message such as "WhatsApp", or one that has only placeholders. */
function isSameInAllLanguages(key: string): boolean {
  return ['tr', 'ru'].every(
    (language) => valueAt(getInterfaceMessages(language), key.split('.')) === INTERFACE_MESSAGES.get(key),
  );
}

/**
 * Finds the keys whose translation is the English text. A short one such as "Contact" is correct in French, so it
 * counts only if the language has a non-Latin script, or if the rest shows that the translation is unfinished.
 */
function findKeysLeftInEnglish(messages: Map<string, string>, language: Locale): Set<string> {
  const translated = [...messages].filter(([key]) => INTERFACE_MESSAGES.has(key) && !isSameInAllLanguages(key));
  const same = translated.filter(([key, text]) => text.trim() === INTERFACE_MESSAGES.get(key)?.trim());
  const isUnfinished = same.length > translated.length / 4 || same.some(([, text]) => SENTENCE.test(text));
  const isLatin = new Intl.Locale(language).maximize().script === 'Latn';
  return new Set(isUnfinished || !isLatin ? same.map(([key]) => key) : []);
}

/** The English messages, by dotted key, that the site shows on a language's pages for lack of a translation. */
export function listUntranslatedMessages({ snapshot, entries }: ReadContent, language: Locale): [string, string][] {
  if (hasBuiltInMessages(language)) return [];
  const { messages } = readMessageFile(snapshot, language);
  const inEnglish = findKeysLeftInEnglish(messages, language);
  const blockTypes = entries.flatMap(({ data }) => listAt(data, ['blocks']).map((block) => valueAt(block, ['type'])));
  const isPresent = (name: string): boolean =>
    entries.some(({ contentType }) => contentType.name === name) ||
    (BLOCKS_WITH_MESSAGES.includes(name) && blockTypes.includes(name));
  const hasPriceUnits = entries.some(
    ({ contentType, data }) => contentType.name === 'room' && (valueAt(data, ['per']) ?? valueAt(data, ['board'])),
  );
  const isShown = (key: string): boolean =>
    (hasPriceUnits && PRICE_UNIT_KEYS.test(key)) || (SHOWN_WITH[key.split('.')[0] ?? '']?.some(isPresent) ?? true);
  return [...INTERFACE_MESSAGES].filter(
    ([key, text]) =>
      (!messages.has(key) || inEnglish.has(key)) && isShown(key) && text.replace(FACT_PLACEHOLDER, '') !== '',
  );
}

/** Gives one warning for each added language that lacks interface messages, however many it lacks. */
export function checkAddedLanguages({ content, warn }: CheckContext): void {
  for (const language of content.languages) {
    const count = listUntranslatedMessages(content, language).length;
    if (count > 0) warn('englishFallback', { file: messagesFile(language) }, { language, count });
  }
}
