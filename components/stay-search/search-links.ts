import { mergeSearch, replaceSearch } from '@/lib/booking/search-query';
import { closestToTarget } from '@/lib/browser/closest';
import { isHydrated } from '@/lib/browser/hydration';
import { readSavedSearch } from './saved-search';

/** A page that is opened with this hash redirects to the booking engine once it has hydrated. */
export const BOOK_HASH = '#book';

/** The links that were given a search. One may be used again after the search has changed. */
const rewrittenLinks = new WeakMap<Element, { original: string; rewritten: string }>();

function isAwaitingHydration(): boolean {
  return document.documentElement.classList.contains('js') && !isHydrated();
}

function addSearch(link: HTMLAnchorElement): void {
  const href = link.getAttribute('href') ?? '';
  const previous = rewrittenLinks.get(link);
  // React may have set another `href` since the last rewrite.
  const original = previous?.rewritten === href ? previous.original : href;
  const search = readSavedSearch();
  let url = new URL(original, location.href);

  if (url.origin === location.origin) {
    const isPage = !original.startsWith('#') && !url.pathname.includes('.');
    if (!isPage || (!search && !previous)) return;
  } else {
    if (!search || !link.hasAttribute('data-booking') || !isAwaitingHydration()) return;
    // Only React can build the engine's URL, so the link opens this page, which then redirects.
    url = new URL(location.pathname + BOOK_HASH, location.href);
  }

  url.search = replaceSearch(url.search, mergeSearch(search, url.search));
  const rewritten = url.pathname + url.search + url.hash;
  link.href = rewritten;
  rewrittenLinks.set(link, { original, rewritten });
}

/**
 * For the early script. Adds the search to a link at the moment when it is followed or copied, because a new tab or
 * another person cannot read this tab's storage.
 */
export function addSearchToLinks(): void {
  function prepareLink(event: MouseEvent): void {
    // The second click of a double click would open a second tab.
    if (event.type === 'click' && event.detail > 1 && closestToTarget(event, '[data-booking]')) event.preventDefault();
    const link = closestToTarget(event, 'a[href]');
    if (link instanceof HTMLAnchorElement) addSearch(link);
  }
  for (const type of ['pointerdown', 'contextmenu', 'click'] as const) addEventListener(type, prepareLink, true);
}
