import { getHotel, getLanguages } from '@/lib/source/content';
import '@/styles/index.css';
import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { directionOf } from '@/i18n/locales';
import { ForwardScript } from '@/components/layout/forward-script';
import { LanguageDoors } from '@/components/layout/language-doors';
import { NotFoundScreen } from '@/components/layout/not-found-screen';
import { ThemeStyle } from '@/components/layout/theme-style';
import { translatorFor } from '@/lib/messages/translator';
import { iconLinks } from '@/lib/seo/metadata';

export function generateMetadata(): Metadata {
  return { title: `404 | ${getHotel().name}`, icons: iconLinks() };
}

export default function GlobalNotFound(): ReactNode {
  return (
    <html lang={getLanguages()[0]} dir={directionOf(getLanguages()[0])} suppressHydrationWarning>
      <body>
        <ForwardScript />
        <ThemeStyle locale={getLanguages()[0]} brief />
        <NotFoundScreen title={translatorFor(getLanguages()[0])('notFound.title')}>
          <LanguageDoors notFound />
        </NotFoundScreen>
      </body>
    </html>
  );
}
