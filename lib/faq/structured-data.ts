import type { FAQPage } from 'schema-dts';
import type { Locale } from '@/i18n/locales';
import { say } from '@/lib/messages/translator';
import type { Words } from '@/lib/model/fields';

/** A page's questions as JSON-LD. The list is empty if there are no questions. */
export function faqThings(locale: Locale, questions: { title: Words; text: Words }[]): FAQPage[] {
  const mainEntity = questions.map(({ title, text }) => ({
    '@type': 'Question' as const,
    name: say(locale, title),
    acceptedAnswer: { '@type': 'Answer' as const, text: say(locale, text) },
  }));
  return mainEntity.length > 0 ? [{ '@type': 'FAQPage', mainEntity }] : [];
}
