import type { Content } from './content-type';
import type { PageId } from './content-types';
import { navigationContent, type HeaderItem, type NavigationLink } from './content-types/navigation';
import { customPageContent } from './content-types/pages';
import { LINKABLE_PAGES, PAGES, findReplacingPage } from './routes';

const linksTo = (...pages: PageId[]): NavigationLink[] => pages.map((page) => ({ page }));

/** The header's items, including those whose pages are switched off. */
export function headerItems(content: Content): HeaderItem[] {
  return (
    content.find(navigationContent)?.header ?? [
      ...linksTo('home', 'rooms', 'offers'),
      { links: linksTo('restaurants', 'bars') },
      ...linksTo('gallery', 'ski', 'contact'),
    ]
  );
}

/** What the header links to, with the links of its drop-downs. */
export function headerTargets(content: Content): string[] {
  return headerItems(content).flatMap((item) => item.page ?? item.links?.map(({ page }) => page) ?? []);
}

/** The footer's list of pages. Custom pages and the licences come last unless a menu lists them. */
export function footerItems(content: Content): NavigationLink[] {
  const defaultPages = LINKABLE_PAGES.filter((page) => PAGES[page].inFooter && !findReplacingPage(content, page));
  const items = content.find(navigationContent)?.footer ?? linksTo(...defaultPages, 'blog');
  const placed = [...headerTargets(content), ...items.map(({ page }) => page)];
  const own = content.list(customPageContent).flatMap(({ id, listed }) => (listed ? id : []));
  const others = [...own, 'licences' satisfies PageId].filter((page) => !placed.includes(page));
  return [...items, ...others.map((page) => ({ page }))];
}
