import type { Locale } from '@/i18n/locales';
import { CONSENT_COOKIE, getServices, needsConsent } from '@/lib/hotel/measuring';
import { translatorFor } from '@/lib/messages/translator';

/** What the legal texts say in place of {measuring}. */
export function measuringSentence(locale: Locale): string {
  const t = translatorFor(locale);
  const sentences = (['withConsent', 'cookieless'] as const).flatMap((key) => {
    const names = getServices().flatMap((service) =>
      needsConsent(service) === (key === 'withConsent') ? service.name : [],
    );
    return names.length > 0
      ? t(`measuring.policy.${key}`, { services: new Intl.ListFormat(locale).format(names) })
      : [];
  });
  return sentences.join(' ') || t('measuring.policy.none');
}

/** The cookie policy's rows for the guest's choice and for the services' cookies. */
export function measuringCookies(locale: Locale): [name: string, purpose: string, days: number][] {
  const t = translatorFor(locale);
  const cookies = new Map(
    getServices().flatMap(({ name: service, cookies: own }) =>
      Object.entries(own).map(([name, days]) => [name, [t('measuring.policy.cookie', { service }), days]] as const),
    ),
  );
  if (cookies.size === 0) return [];
  const rows = [...cookies].map(([name, facts]): [string, string, number] => [name, ...facts]);
  return [[CONSENT_COOKIE.name, t('measuring.policy.choice'), CONSENT_COOKIE.days], ...rows];
}
