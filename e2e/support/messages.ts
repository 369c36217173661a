import { createTranslator } from 'next-intl';
import type { Locale } from '@/i18n/locales';
import { getFacts, messageTexts, nestMessages } from '@/lib/messages/catalogue';
import { FACT_PLACEHOLDER, type Facts } from '@/lib/model/facts';
import { getLanguages } from '@/lib/source/content';

export type Messages = (key: string, values?: Record<string, unknown>) => string;

/** Quoted for ICU, so that a fact such as "Ali's {Chalet}" stays text. */
function quote(fact: string | undefined): string | undefined {
  return fact?.replaceAll("'", "''").replace(/[{}<]+/g, "'$&'");
}

function format(locale: Locale, texts: Map<string, string>, namespace?: string): Messages {
  const facts = getFacts(locale);
  const messages = nestMessages(texts, (message) =>
    message.replace(/<\/?\w+>/g, '').replace(FACT_PLACEHOLDER, (_, name: keyof Facts) => quote(facts[name]) ?? ''),
  );
  const onError = (error: Error) => {
    throw error;
  };
  return createTranslator({
    locale,
    messages: messages as never,
    namespace: namespace as never,
    onError,
  }) as unknown as Messages;
}

/** `words('de')('nav.book')`: what the site under test says, with the hotel's facts filled in and rich-text tags gone. */
export function messagesFor(locale: Locale, namespace?: string): Messages {
  return (key, values) => format(locale, messageTexts(locale), namespace)(key, values);
}

/** `said('de', room.name)`: the same for an entry's words. */
export function localized(locale: Locale, written: Record<string, string>): string {
  return format(locale, new Map([['text', written[locale] ?? written[getLanguages()[0]] ?? '']]))('text');
}
