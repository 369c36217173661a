// The guest's search as a query string. Only this module reads and writes it, in session storage and in the page's URL.
// The early script and React each bundle a copy, and the two share their state through those two places.
import { mergeSearch, replaceSearch } from '@/lib/booking/search-query';
import { getNavigationType } from '@/lib/browser/navigation-type';
import { readStored, writeStored } from '@/lib/browser/storage';

/** The last search that the browser refused to store. */
let unstoredSearch: string | undefined;

function searchInUrl(): string {
  return mergeSearch('', location.search);
}

function writeToUrl(search: string): void {
  if (search === searchInUrl()) return;
  const url = new URL(location.href);
  url.search = replaceSearch(url.search, search);
  try {
    history.replaceState(history.state, '', url);
  } catch {
    // Safari refuses more than 100 changes in 10 seconds. The next change brings the URL up to date.
  }
}

/** If storage is blocked or full, the search travels in URLs alone. */
export function readSavedSearch(): string {
  return readStored('search') ?? searchInUrl();
}

export function saveSearch(search: string): void {
  const isStored = writeStored('search', search);
  // An older search must not remain in a storage that is full.
  if (!isStored) writeStored('search', null);
  unstoredSearch = isStored ? undefined : search;
  writeToUrl(search);
}

/**
 * For the early script. The URL of a link that the guest has just followed overrides the saved search. A URL from the
 * history is older than the saved search, so it is updated instead.
 */
export function syncSavedSearch(): void {
  const stored = readStored('search');
  const isFromHistory = getNavigationType() === 'back_forward' && stored !== null;
  const search = isFromHistory ? stored : mergeSearch(stored ?? '', location.search);
  // Nothing is stored for a guest who has no search.
  if (search || stored) saveSearch(search);

  for (const type of ['pageshow', 'popstate']) addEventListener(type, () => writeToUrl(readSavedSearch()));
}

/** Calls `onRestore` when the page returns from the back/forward cache: the search may have changed on another page. */
export function watchSavedSearch(onRestore: () => void, signal: AbortSignal): void {
  addEventListener('pageshow', ({ persisted }) => persisted && onRestore(), { signal });
  // Closing the calendar goes back to an older URL. Without storage, only this page knows the new dates.
  addEventListener('popstate', () => unstoredSearch !== undefined && writeToUrl(unstoredSearch), { signal });
}
