import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Locale } from '@/i18n/locales';
import { getEngine } from '@/lib/booking/engine';
import { CONSENT_COOKIE, getAnalyticsServices, needsConsent } from '@/lib/hotel/analytics';
import { pageHref } from '@/lib/routing/routes';
import type { AnalyticsSetup } from './start-analytics';
import type { FrameSetup } from './frame';
import { AnalyticsLoader } from './loader';
import { isUrl } from '@/lib/model/is-url';

/** Undefined if the hotel takes bookings through this site's request form. */
function engineOrigin(locale: Locale): string | undefined {
  const { startUrl } = getEngine(locale);
  return isUrl(startUrl) ? new URL(startUrl).origin : undefined;
}

function frameSetup(services: ReturnType<typeof getAnalyticsServices>, locale: Locale): FrameSetup {
  const hasGoogle = services.some(({ key }) => key === 'googleAnalytics' || key === 'tagManager');
  return {
    ids: Object.fromEntries(services.map(({ key, id }) => [key, id])),
    storage: {
      cookies: Object.fromEntries(services.flatMap(({ cookies }) => Object.entries(cookies))),
      localKeys: services.flatMap(({ localKeys }) => localKeys),
    },
    engineOrigin: hasGoogle ? engineOrigin(locale) : undefined,
  };
}

/** For the footer. Without an analytics service it renders nothing, and guests load none of the analytics code. */
export function Analytics(): ReactNode {
  const t = useTranslations();
  const locale = useLocale();
  const services = getAnalyticsServices();
  if (services.length === 0) return null;

  const setup: AnalyticsSetup = {};
  const cookieless = services.filter((service) => !needsConsent(service));
  if (cookieless.length > 0) setup.cookieless = frameSetup(cookieless, locale);
  const needingConsent = services.filter(needsConsent);
  if (needingConsent.length > 0) {
    setup.withConsent = {
      frame: frameSetup(needingConsent, locale),
      banner: {
        services: needingConsent.map(({ key }) => key),
        cookie: CONSENT_COOKIE,
        title: t('measuring.title'),
        text: t('measuring.text', {
          services: new Intl.ListFormat(locale).format(needingConsent.map(({ name }) => name)),
        }),
        accept: t('measuring.accept'),
        refuse: t('measuring.refuse'),
        settings: t('measuring.settings'),
        policy: { text: t('pages.cookiePolicy'), href: pageHref(locale, 'cookiePolicy') },
      },
    };
  }
  return <AnalyticsLoader setup={setup} />;
}
