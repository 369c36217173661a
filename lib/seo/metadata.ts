import type { Metadata } from 'next';
import { regionalTag, type Locale } from '@/i18n/locales';
import { analyticsContent } from '@/lib/model/content-types/analytics';
import { getPhoto } from '@/lib/photos';
import { getAltText } from '@/lib/photos/responsive';
import { find, getHotel, getLanguages, getSiteSettings, getTheme } from '@/lib/source/content';
import { getContentSource } from '@/lib/source/content-source';
import type { PageDescriptor } from './describe-page';
import { absoluteUrl, languageUrls } from './urls';

export function iconLinks(): Metadata['icons'] {
  return {
    icon: [
      { url: '/favicon.ico', sizes: '32x32' },
      ...(getContentSource().usesPublicIcon(getTheme()) ? [{ url: '/icon.svg', type: 'image/svg+xml' }] : []),
    ],
    apple: '/apple-touch-icon.png',
  };
}

const openGraphLocale = (locale: Locale): string => regionalTag(locale).replace('-', '_');

export function toMetadata(page: Omit<PageDescriptor, 'name' | 'jsonLdNodes' | 'trail'>): Metadata {
  const { locale, route, title, description } = page;
  const languages = languageUrls(route.canonical ?? route.path);
  const robots = route.noindex || getSiteSettings().noindex ? 'noindex, nofollow' : 'index, follow';
  const photo = page.photo && getPhoto(page.photo);
  const { google, yandex, bing } = find(analyticsContent)?.verification ?? {};
  return {
    title,
    description,
    icons: iconLinks(),
    // iOS would turn numbers into links before hydration, which causes a hydration mismatch.
    formatDetection: { telephone: false, date: false, address: false, email: false },
    alternates: { canonical: languages[locale], languages },
    robots,
    verification: { google, yandex, other: bing ? { 'msvalidate.01': bing } : undefined },
    other: { googlebot: robots, bingbot: robots },
    openGraph: {
      type: route.page === 'post' || route.page === 'latestPost' ? 'article' : 'website',
      url: languages[locale],
      siteName: getHotel().name,
      title,
      description,
      locale: openGraphLocale(locale),
      alternateLocale: getLanguages()
        .filter((other) => other !== locale)
        .map(openGraphLocale),
      images: photo && { ...photo.fallback, url: absoluteUrl(photo.fallback.url), alt: getAltText(photo, locale) },
    },
  };
}
