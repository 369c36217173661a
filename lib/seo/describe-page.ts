import { notFound } from 'next/navigation';
import { getLocale } from 'next-intl/server';
import type { Thing } from 'schema-dts';
import type { Locale } from '@/i18n/locales';
import { copyOf, say, translatorFor } from '@/lib/messages/translator';
import { localePath } from '@/lib/model/addresses';
import type { PhotoEntry, Words } from '@/lib/model/fields';
import type { PageId } from '@/lib/model/kinds';
import { PAGES, hasStaticRoute, metaKeyOf, type Route } from '@/lib/model/routes';
import { pageName } from '@/lib/routing/navigation';
import { getRoutes, pageHref } from '@/lib/routing/routes';
import { getHotel } from '@/lib/source/content';
import { sharePicture } from './share-picture';

export interface Crumb {
  name: string;
  href: string;
}

/** What a page adds to, or says in place of, its entries in the messages. */
export interface PageDetails {
  /** The h1 and the last breadcrumb. Defaults to `pages.<id>`. */
  name?: string;
  /** An entry's own texts for search engines. A fixed page has them in the messages, under `meta.<path>`. */
  meta?: { title?: Words; description?: Words };
  /** Used where those give no description. */
  description?: string;
  /** For link previews. */
  photo?: PhotoEntry;
  /** In place of one of the site's banners. */
  banner?: PhotoEntry;
  /** Structured data beside the hotel and the breadcrumb. */
  things?: Thing[];
}

/** Feeds a page's metadata, structured data, banner and navigation. */
export interface PageDescriptor extends Omit<PageDetails, 'meta'> {
  name: string;
  description: string;
  things: Thing[];
  locale: Locale;
  route: Route;
  title: string;
  /** From the home page down to this one. */
  trail: Crumb[];
}

/** What the address of a page holds besides its language. */
export interface PageParams {
  slug?: string;
  part?: string;
}

/** Stands in for an empty list of pages, which Next cannot export. The build deletes its page. */
const PLACEHOLDER = '_none';

/** For `generateStaticParams`: the pages of a kind's entries, or those on which its list continues. */
export function paramsOf(page: PageId, key: keyof PageParams): PageParams[] {
  const routes = getRoutes().filter((route) => route.page === page && !hasStaticRoute(route.path));
  const values = routes.flatMap((route) => route[key] ?? []);
  return (values.length ? values : [PLACEHOLDER]).map((value) => ({ [key]: String(value) }));
}

/** Describes the page being rendered. Where the page is switched off it answers not-found, and `details` never runs. */
export async function describePage(
  page: PageId,
  details?: (locale: Locale, route: Route) => PageDetails | undefined,
  { slug, part }: PageParams = {},
): Promise<PageDescriptor> {
  const route =
    getRoutes().find((entry) => entry.page === page && entry.slug === slug && entry.part?.toString() === part) ??
    notFound();
  const locale = await getLocale();
  const own = details?.(locale, route) ?? {};
  const name = own.name ?? pageName(locale, page);

  const meta = (field: 'title' | 'description'): string | undefined =>
    slug ? say(locale, own.meta?.[field]) : copyOf(locale, `${metaKeyOf(PAGES[page].path)}.${field}`);
  const partName = route.part ? translatorFor(locale)('blogBrowser.page', { number: route.part }) : undefined;
  const numbered = (text: string): string => (partName ? `${text} · ${partName}` : text);
  const title = numbered(meta('title') ?? name);

  const ancestors =
    page === 'home'
      ? []
      : (['home', partName ? page : PAGES[page].parent] as (PageId | undefined)[]).filter((id) => id !== undefined);
  return {
    locale,
    route,
    name,
    title: page === 'home' ? title : `${title} | ${getHotel().name}`,
    description: numbered(
      meta('description') ?? own.description ?? `${name}. ${translatorFor(locale)('meta.default.description')}`,
    ),
    photo: own.photo ?? sharePicture(),
    banner: own.banner,
    things: own.things ?? [],
    trail: [
      ...ancestors.map((id) => ({ name: pageName(locale, id), href: pageHref(locale, id) })),
      { name: partName ?? name, href: localePath(locale, route.canonical ?? route.path) },
    ],
  };
}
