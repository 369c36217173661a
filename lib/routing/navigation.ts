import type { Locale } from '@/i18n/locales';
import { getCopy, localize, getTranslator } from '@/lib/messages/translator';
import type { LocalizedText } from '@/lib/model/fields';
import type { PageId } from '@/lib/model/content-types';
import type { NavigationLink } from '@/lib/model/content-types/navigation';
import { offerContent } from '@/lib/model/content-types/offers';
import { customPageContent } from '@/lib/model/content-types/pages';
import { footerItems, headerItems } from '@/lib/model/menus';
import { PAGES, findLinkedPage } from '@/lib/model/routes';
import { find, getContent, getHotel, list } from '@/lib/source/content';
import { outsideHref } from './outside-links';
import { hasPage, pageHref } from './routes';

export interface NavLink {
  label: string;
  href: string;
  newTab?: boolean;
}

export interface NavGroup {
  label: string;
  links: NavLink[];
}

/** These have a shorter name in the header. */
const HEADER_NAMES = ['home', 'rooms', 'offers', 'restaurants', 'bars', 'gallery', 'ski', 'contact'] as const;

/** A page's name, from the messages or else from the `title` of its content. */
export function pageName(locale: Locale, page: PageId): string {
  const { title } = (find(PAGES[page].contentType) ?? {}) as { title?: LocalizedText };
  return getCopy(locale, `pages.${page}`) ?? localize(locale, title) ?? page;
}

/** A list with the link to a page, for spreading into another list. It is empty if the page is switched off. */
export function pageLinks(locale: Locale, page: PageId, label: string, newTab?: boolean): NavLink[] {
  return hasPage(page) ? [{ label, href: pageHref(locale, page), newTab }] : [];
}

/** The link for a `pageLink` field, unless that page is switched off. */
export function linkTo(locale: Locale, target?: string): NavLink | undefined {
  const page = findLinkedPage(getContent(), target);
  if (page) return pageLinks(locale, page, pageName(locale, page))[0];
  const custom = list(customPageContent).find(({ id }) => id === target);
  if (custom) return { label: localize(locale, custom.title), href: pageHref(locale, 'customPage', custom.id) };
  const offer = list(offerContent).find(({ id }) => PAGES.offer.path.replace('{id}', id) === target);
  return offer && { label: localize(locale, offer.name), href: pageHref(locale, 'offer', offer.id) };
}

function labelled(locale: Locale, { page, label }: Partial<NavigationLink>, defaultLabel?: string): NavLink[] {
  const link = linkTo(locale, page);
  return link ? [{ ...link, label: localize(locale, label) ?? defaultLabel ?? link.label }] : [];
}

export function mainNavigation(locale: Locale): (NavLink | NavGroup)[] {
  const t = getTranslator(locale);
  const link = (item: Partial<NavigationLink>): NavLink[] => {
    const short = HEADER_NAMES.find((name) => name === item.page);
    return labelled(locale, item, short && t(`navigation.${short}`));
  };
  const { liveCamera } = getHotel();
  return [
    ...headerItems(getContent()).flatMap((item): (NavLink | NavGroup)[] => {
      const links = item.links?.flatMap(link) ?? [];
      return links.length ? [{ label: localize(locale, item.label) ?? t('navigation.gourmet'), links }] : link(item);
    }),
    ...(liveCamera ? [{ label: t('navigation.live'), href: outsideHref(locale, liveCamera), newTab: true }] : []),
  ];
}

export function footerPages(locale: Locale): NavLink[] {
  return footerItems(getContent()).flatMap((item) =>
    labelled(locale, item, item.page === 'blog' ? getTranslator(locale)('footer.innovations') : undefined),
  );
}
