import type { Locale } from '@/i18n/locales';
import { getServices, needsConsent } from '@/lib/hotel/measuring';
import { translatorFor } from '@/lib/messages/translator';

/** The text that replaces the {measuring} placeholder in the legal documents. */
export function measuringSentence(locale: Locale): string {
  const t = translatorFor(locale);
  const sentences: string[] = [];
  for (const key of ['withConsent', 'cookieless'] as const) {
    const services = getServices().filter((service) => (needsConsent(service) ? 'withConsent' : 'cookieless') === key);
    const names = new Intl.ListFormat(locale).format(services.map(({ name }) => name));
    if (services.length > 0) sentences.push(t(`measuring.policy.${key}`, { services: names }));
  }
  if (sentences.length === 0) return t('measuring.policy.none');
  return [...sentences, t('measuring.policy.withheld')].join(' ');
}
