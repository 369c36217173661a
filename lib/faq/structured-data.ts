import type { FAQPage } from 'schema-dts';
import type { Locale } from '@/i18n/locales';
import { localize } from '@/lib/messages/translator';
import type { LocalizedText } from '@/lib/model/fields';

/** A page's questions as JSON-LD. The list is empty if there are no questions. */
export function faqJsonLd(locale: Locale, questions: { title: LocalizedText; text: LocalizedText }[]): FAQPage[] {
  const mainEntity = questions.map(({ title, text }) => ({
    '@type': 'Question' as const,
    name: localize(locale, title),
    acceptedAnswer: { '@type': 'Answer' as const, text: localize(locale, text) },
  }));
  return mainEntity.length > 0 ? [{ '@type': 'FAQPage', mainEntity }] : [];
}
