import type { ReactNode } from 'react';
import { preload } from 'react-dom';
import type { Locale } from '@/i18n/locales';
import { getTheme } from '@/lib/source/content';
import { getBannerEdge } from '@/lib/theme/assets';
import { themeCss } from '@/lib/theme/css';
import { getTypefaces } from '@/lib/theme/fonts';
import { buildFontCss, fontPreloads } from '@/lib/theme/web-fonts';

/** The hotel's colours, shapes and fonts, which React moves into the head. `brief` skips the font preloads. */
export function ThemeStyle({ locale, skipPreload }: { locale: Locale; skipPreload?: boolean }): ReactNode {
  const theme = getTheme();
  const faces = getTypefaces(theme, locale);
  // With the style sheet, so that no text moves later.
  for (const url of skipPreload ? [] : fontPreloads(faces, locale)) {
    preload(url, { as: 'font', type: 'font/woff2', crossOrigin: '' });
  }
  return (
    <style href={`theme-${locale}`} precedence="theme">
      {themeCss(theme, getBannerEdge(theme)?.url) + buildFontCss(faces, locale)}
    </style>
  );
}
