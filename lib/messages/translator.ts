import { createTranslator, type Messages } from 'next-intl';
import type { Locale } from '@/i18n/locales';
import type { Words } from '@/lib/model/fields';
import type { CopyKey } from '@/lib/model/kinds';
import { getLanguages } from '@/lib/source/content';
import { getFacts, loadMessages } from './catalogue';
import { compileMessage } from './compile';

export type Translator = ReturnType<typeof createTranslator<Messages>>;

/** Translates where there is no page's language to go by: data files, the factsheet, the entry pages. */
export function translatorFor(locale: Locale): Translator {
  return createTranslator({ locale, messages: loadMessages(locale), onError: failBuild });
}

/** The hotel's page copy, or undefined where it has written none. */
export function copyOf(locale: Locale, key: CopyKey | `meta.${string}` | `pages.${string}`): string | undefined {
  const t = translatorFor(locale);
  return t.has(key as never) ? t(key as never) : undefined;
}

/** An entry's words in one language, with the hotel's facts filled in. */
export function say(locale: Locale, words: Words): string;
export function say(locale: Locale, words?: Words): string | undefined;
export function say(locale: Locale, words?: Words): string | undefined {
  const text = [words?.[locale], words?.[getLanguages()[0]]].find((written) => written?.trim());
  if (!text || !/[{<']/.test(text)) return text;
  const messages = { text: compileMessage(text, getFacts(locale)) as string };
  return createTranslator({ locale, messages, onError: failBuild })('text');
}

/** A page must never ship with a key in place of its words. */
export function failBuild(error: Error): never {
  throw error;
}
