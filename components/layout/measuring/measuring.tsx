import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { CONSENT_COOKIE, getServices, needsConsent } from '@/lib/hotel/measuring';
import { pageHref } from '@/lib/routing/routes';
import { MeasuringLoader } from './loader';

/** For the footer. A hotel that measures nothing renders nothing, and its guests load none of this. */
export function Measuring(): ReactNode {
  const t = useTranslations();
  const locale = useLocale();
  const services = getServices();
  if (services.length === 0) return null;
  const asking = services.filter(needsConsent);
  const ids = (list: typeof services): Record<string, string> =>
    Object.fromEntries(list.map(({ key, id }) => [key, id]));
  const consent =
    asking.length === 0
      ? undefined
      : {
          ids: ids(asking),
          cookie: CONSENT_COOKIE,
          title: t('measuring.title'),
          text: t('measuring.text', { services: new Intl.ListFormat(locale).format(asking.map(({ name }) => name)) }),
          accept: t('measuring.accept'),
          refuse: t('measuring.refuse'),
          settings: t('measuring.settings'),
          policy: { text: t('pages.cookiePolicy'), href: pageHref(locale, 'cookiePolicy') },
        };
  return <MeasuringLoader ids={ids(services.filter((service) => !needsConsent(service)))} consent={consent} />;
}
