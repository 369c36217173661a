import type { Locale } from '@/i18n/locales';
import type { Theme } from '@/lib/model/content-types/theme';
import { memoize, memoizeByObject } from '@/lib/model/memoize';
import { assetUrl, getBannerEdge, type Asset } from './assets';
import { themeCss } from './css';
import { getDesignCss } from './design-css';
import { getTypefaces } from './fonts';
import { buildFontCss } from './web-fonts';

function buildThemeSheet(theme: Theme, locale: Locale): Asset {
  const css = [
    themeCss(theme, getBannerEdge(theme)?.url),
    buildFontCss(getTypefaces(theme, locale), locale),
    getDesignCss(theme.design),
  ].join('');
  return { url: assetUrl('theme', 'css', { hash: css }), type: 'text/css', generate: () => Buffer.from(css) };
}

const getSheets = memoizeByObject((theme: Theme) => memoize((locale) => buildThemeSheet(theme, locale)));

/** The hotel's colours, shapes, fonts and design for one language's pages. */
export function getThemeSheet(theme: Theme, locale: Locale): Asset {
  return getSheets(theme)(locale);
}
