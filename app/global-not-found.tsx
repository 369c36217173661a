import { getHotel, getLanguages } from '@/lib/source/content';
import '@/styles/index.css';
import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { directionOf } from '@/i18n/locales';
import { LanguageLinks } from '@/components/layout/language-links';
import { NotFoundScreen } from '@/components/layout/not-found-screen';
import { RedirectScript } from '@/components/layout/redirect-script';
import { ThemeStyle } from '@/components/layout/theme-style';
import { getAnalyticsServices } from '@/lib/hotel/analytics';
import { getTranslator } from '@/lib/messages/translator';
import { getRouteTable } from '@/lib/routing/routes';
import { iconLinks } from '@/lib/seo/metadata';

export function generateMetadata(): Metadata {
  return { title: `404 | ${getHotel().name}`, icons: iconLinks() };
}

export default function GlobalNotFound(): ReactNode {
  const [locale] = getLanguages();
  return (
    <html lang={locale} dir={directionOf(locale)} suppressHydrationWarning>
      <body>
        <RedirectScript routes={getRouteTable()} hasAnalytics={getAnalyticsServices().length > 0} />
        <ThemeStyle locale={locale} skipPreload />
        <NotFoundScreen title={getTranslator(locale)('notFound.title')}>
          <LanguageLinks notFound />
        </NotFoundScreen>
      </body>
    </html>
  );
}
