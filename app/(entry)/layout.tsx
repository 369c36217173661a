import { pageHref } from '@/lib/routing/routes';
import { getLanguages } from '@/lib/source/content';
import '@/styles/index.css';
import type { ReactNode } from 'react';
import { directionOf } from '@/i18n/locales';
import { ForwardScript } from '@/components/layout/forward-script';
import { ThemeStyle } from '@/components/layout/theme-style';

export default function EntryLayout({ children }: { children: ReactNode }): ReactNode {
  const refresh = `<meta http-equiv="refresh" content="0;url=${pageHref(getLanguages()[0], 'home')}">`;
  return (
    <html lang={getLanguages()[0]} dir={directionOf(getLanguages()[0])} suppressHydrationWarning>
      <head>
        <noscript dangerouslySetInnerHTML={{ __html: refresh }} />
      </head>
      <body>
        <ForwardScript />
        <ThemeStyle locale={getLanguages()[0]} brief />
        {children}
      </body>
    </html>
  );
}
