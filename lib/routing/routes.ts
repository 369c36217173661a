import type { Locale } from '@/i18n/locales';
import { localePath } from '@/lib/model/urls';
import { getFormerPathAsWritten, formerTarget } from '@/lib/model/former-urls';
import type { PageId } from '@/lib/model/content-types';
import { PAGES, PAGE_IDS, listRoutes } from '@/lib/model/routes';
import { findRedirectFallback } from '@/lib/parse/absent-pages';
import { withEntries } from '@/lib/parse/read-content';
import { memoizeByContent, getLanguages, getSite } from '@/lib/source/content';
import type { RouteTable } from './redirects';

export const getRoutes = memoizeByContent(listRoutes);

export function hasPage(page: PageId): boolean {
  return getRoutes().some((route) => route.page === page);
}

/** `id` is the entry's, for a page such as a room's. */
export function pageHref(locale: Locale, page: PageId, id = ''): string {
  return localePath(locale, PAGES[page].path.replace('{id}', id));
}

export function factsheetHref(locale: Locale): string {
  return `/factsheet_${locale}.pdf`;
}

/**
 * The redirects from the hotel's former site. One to a scheduled entry is omitted until the entry is published,
 * because browsers would cache a permanent redirect to its fallback.
 */
const getFormerUrls = memoizeByContent((content): [from: string, to: string][] => {
  const { languages, entries, withheld } = content;
  const pages = new Set(languages.flatMap((locale) => getRoutes().map(({ path }) => localePath(locale, path))));
  const waiting = withheld.filter(({ reason }) => reason === 'waiting').map(({ entry }) => entry);
  const withScheduled = { ...content, ...withEntries([...entries, ...waiting]) };
  return getSite().formerAddresses.flatMap(({ from, to }) => {
    const target = formerTarget(to, languages);
    if (pages.has(target)) return [[getFormerPathAsWritten(from), target]];
    const fallback = findRedirectFallback(withScheduled, target) && findRedirectFallback(content, target);
    return fallback ? [[getFormerPathAsWritten(from), fallback]] : [];
  });
});

/** The routes as the plain data that the redirect resolver and the host files take. */
export function getRouteTable(): RouteTable {
  const paths = getRoutes().map((route) => route.path);
  // A page of the hotel's own keeps its URL, even where a built-in page has that alias.
  const isFree = (alias: string): boolean => !paths.some((path) => path.toLowerCase() === alias);
  const aliases = PAGE_IDS.filter(hasPage).flatMap(
    (page) => PAGES[page].aliases?.filter(isFree).map((alias) => [alias, PAGES[page].path]) ?? [],
  );
  return {
    locales: getLanguages(),
    formerLanguages: [...new Set(getSite().formerLanguages)].filter((code) => !getLanguages().includes(code)),
    paths,
    aliases: Object.fromEntries(aliases),
    former: getFormerUrls(),
  };
}
