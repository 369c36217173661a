import { getHotel, getLanguages } from '@/lib/source/content';
import '@/styles/index.css';
import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { directionOf } from '@/i18n/locales';
import { LanguageDoors } from '@/components/layout/language-doors';
import { NotFoundScreen } from '@/components/layout/not-found-screen';
import { RedirectScript } from '@/components/layout/redirect-script';
import { ThemeStyle } from '@/components/layout/theme-style';
import { getServices } from '@/lib/hotel/measuring';
import { translatorFor } from '@/lib/messages/translator';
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
        <RedirectScript routes={getRouteTable()} hasAnalytics={getServices().length > 0} />
        <ThemeStyle locale={locale} brief />
        <NotFoundScreen title={translatorFor(locale)('notFound.title')}>
          <LanguageDoors notFound />
        </NotFoundScreen>
      </body>
    </html>
  );
}
