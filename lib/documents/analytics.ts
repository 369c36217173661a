import type { Locale } from '@/i18n/locales';
import { getAnalyticsServices, needsConsent } from '@/lib/hotel/analytics';
import { getTranslator } from '@/lib/messages/translator';

/** The text that replaces the {measuring} placeholder in the legal documents. */
export function describeAnalytics(locale: Locale): string {
  const t = getTranslator(locale);
  const sentences: string[] = [];
  for (const key of ['withConsent', 'cookieless'] as const) {
    const services = getAnalyticsServices().filter(
      (service) => (needsConsent(service) ? 'withConsent' : 'cookieless') === key,
    );
    const names = new Intl.ListFormat(locale).format(services.map(({ name }) => name));
    if (services.length > 0) sentences.push(t(`measuring.policy.${key}`, { services: names }));
  }
  if (sentences.length === 0) return t('measuring.policy.none');
  return [...sentences, t('measuring.policy.withheld')].join(' ');
}
