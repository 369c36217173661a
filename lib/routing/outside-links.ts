import type { Locale } from '@/i18n/locales';
import { isSampleUrl } from '@/lib/model/urls';
import { ownWebsite } from '@/lib/model/content-types/hotel';
import { getContent, getSiteSettings } from '@/lib/source/content';
import { pageHref } from './routes';

/** Whether a URL is under SITE_URL or the hotel's website, with or without "www." and "https". */
export function isOwnSite(url: URL): boolean {
  const getBareHost = ({ host }: URL): string => host.replace(/^www\./, '');
  return [getSiteSettings().siteUrl, ownWebsite(getContent())].some(
    (own) => own && getBareHost(new URL(own)) === getBareHost(url),
  );
}

/** The href of a link to another site. A URL under `.example` leads to a page that says that it is only a sample. */
export function outsideHref(locale: Locale, url: string): string {
  return isSampleUrl(url) ? pageHref(locale, 'linkNotice') : url;
}
