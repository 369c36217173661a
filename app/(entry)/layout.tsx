import { getAnalyticsServices } from '@/lib/hotel/analytics';
import { getRouteTable, pageHref } from '@/lib/routing/routes';
import { getLanguages } from '@/lib/source/content';
import '@/styles/index.css';
import type { ReactNode } from 'react';
import { directionOf } from '@/i18n/locales';
import { RedirectScript } from '@/components/layout/redirect-script';
import { ThemeStyle } from '@/components/layout/theme-style';

export default function EntryLayout({ children }: { children: ReactNode }): ReactNode {
  const [locale] = getLanguages();
  const refresh = `<meta http-equiv="refresh" content="0;url=${pageHref(locale, 'home')}">`;
  return (
    <html lang={locale} dir={directionOf(locale)} suppressHydrationWarning>
      <head>
        <noscript dangerouslySetInnerHTML={{ __html: refresh }} />
      </head>
      <body>
        <RedirectScript routes={getRouteTable()} hasAnalytics={getAnalyticsServices().length > 0} />
        <ThemeStyle locale={locale} skipPreload />
        {children}
      </body>
    </html>
  );
}
