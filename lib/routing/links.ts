import type { Locale } from '@/i18n/locales';
import { displayUrl } from '@/lib/format';
import { readMarkdown } from '@/lib/messages/markdown';
import { getCopy, localize } from '@/lib/messages/translator';
import type { PageId } from '@/lib/model/content-types';
import type { LocalizedText } from '@/lib/model/fields';
import { baseName } from '@/lib/model/photo-names';
import { PAGES, type Route } from '@/lib/model/routes';
import { listAt } from '@/lib/model/values';
import { toLinkTarget } from '@/lib/parse/link-field';
import { siteLinkResolver } from '@/lib/parse/link-targets';
import { resolveHref } from '@/lib/parse/markdown-links';
import { getEntryNames } from '@/lib/parse/slugs';
import { decodeUrlPart, parseWebUrl } from '@/lib/parse/urls';
import { find, getContent, memoizeByContent } from '@/lib/source/content';
import { memoize } from '@/lib/model/memoize';
import { isOwnSite, outsideHref } from './outside-links';
import { resolvePath } from './redirects';
import { getRouteTable, getRoutes } from './routes';

export interface NavLink {
  label: string;
  href: string;
  newTab?: boolean;
}

/** A page's name, from the messages or else from the `title` of its content. */
export function pageName(locale: Locale, page: PageId): string {
  const { title } = (find(PAGES[page].contentType) ?? {}) as { title?: LocalizedText };
  return getCopy(locale, `pages.${page}`) ?? localize(locale, title) ?? page;
}

function routeName(locale: Locale, { page, slug }: Route): string {
  const { contentType } = PAGES[page];
  const entry = slug && getContent().entries.find((other) => other.contentType === contentType && other.id === slug);
  if (!entry) return pageName(locale, PAGES[page].canonicalPath ? (PAGES[page].parent as PageId) : page);
  if (entry.texts.size > 0) return readMarkdown(contentType, slug, locale).title;
  return localize(locale, getEntryNames(entry) as LocalizedText);
}

/** The title of the block that a link leads to, if it leads to one. */
function findBlockTitle(locale: Locale, { page, slug = '' }: Route, href: string): string | undefined {
  const entry = getContent().entries.find(
    ({ contentType, id }) => contentType === PAGES[page].contentType && id === slug,
  );
  const blocks = listAt(entry?.data, ['blocks']) as { id: string; title?: LocalizedText }[];
  return localize(locale, blocks.find(({ id }) => href.endsWith(`#${id}`))?.title);
}

function findRoute(href: string): Route | undefined {
  const resolution = resolvePath(href.replace(/[?#].*/s, ''), undefined, getRouteTable());
  if (!href.startsWith('/') || resolution.kind !== 'page') return undefined;
  const standardPath = resolution.route.split('/').slice(2).join('/');
  return getRoutes().find(({ path }) => path === standardPath);
}

/** A label for a link that is not to one of the site's pages: a host, a number, an address or a file's name. */
function describeTarget(target: string): string {
  const url = parseWebUrl(target);
  if (url) return displayUrl(url.origin).replace(/^www\./, '');
  const text = decodeUrlPart(target.replace(/^(tel:|mailto:|#)|\?.*/gi, ''));
  // The editor ends an upload's name with a hash.
  return target.startsWith('/') ? baseName(text).replace(/-[\da-f]{10}(?=\.\w+$)/, '') : text;
}

function resolveLink(locale: Locale, value: string): NavLink | undefined {
  const content = getContent();
  const target = toLinkTarget(content, value);
  // The field is the same in every language, so a language in it would only be that of a copied URL.
  const siteLink = siteLinkResolver(content, target.split('/')[1] ?? locale, locale);
  const href = resolveHref(target, target, { siteLink, isOwnSite });
  if (!href) return undefined;
  const route = findRoute(href);
  if (route) return { label: findBlockTitle(locale, route, href) ?? routeName(locale, route), href };
  const url = parseWebUrl(href);
  if (!url || isOwnSite(url)) return { label: describeTarget(target), href };
  return { label: describeTarget(target), href: outsideHref(locale, href), newTab: true };
}

/** Every page has the same links in its header and footer. */
const getLinkResolvers = memoizeByContent(() => memoize((locale) => memoize((value) => resolveLink(locale, value))));

/** The link of a `link` field, unless it leads to a page that is switched off. Other sites open in a new tab. */
export function linkTo(locale: Locale, value?: string): NavLink | undefined {
  return value ? getLinkResolvers()(locale)(value) : undefined;
}
