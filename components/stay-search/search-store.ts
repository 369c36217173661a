import { carryQuery, replaceSearch, SEARCH_PARTS } from '@/lib/booking/carry';
import { editSearch, readSearch, type SearchEdit, type SearchState } from '@/lib/booking/edit-search';
import { searchQuery, type Search } from '@/lib/booking/search';
import type { BookingSetup } from '@/lib/booking/setup';
import type { StayRules } from '@/lib/booking/stay-rules';
import { readStored, writeStored } from '@/lib/browser/storage';
import { hotelTime } from '@/lib/format/hotel-time';

/** How often an open page looks whether the hotel's day has changed. */
const CLOCK_CHECK_MS = 30_000;

export interface SearchStore {
  setup: BookingSetup;
  /** The search as last shown. */
  read: () => SearchState;
  /** The search as of this moment, which may be past midnight. */
  current: () => Search;
  /** By the hotel's rules, or by narrower ones, such as an offer's. */
  change: (edit: SearchEdit, rules?: StayRules) => Search;
  subscribe: (listener: () => void) => () => void;
  /** Follows the clock and the history, until the returned function is called. */
  watch: () => () => void;
}

/** The one owner of a page's search. Between pages, `searchScript` has it. */
export function createSearchStore(setup: BookingSetup): SearchStore {
  const { timeZone, rules } = setup;
  const listeners = new Set<() => void>();
  let state: SearchState | undefined;

  const load = (): SearchState =>
    readSearch(carryQuery(readStored('search') ?? '', location.search, SEARCH_PARTS), hotelTime(timeZone).date, rules);
  const read = (): SearchState => (state ??= load());

  function publish(next: SearchState): Search {
    state = next;
    listeners.forEach((listener) => listener());
    return next.search;
  }

  function current(): Search {
    const today = hotelTime(timeZone).date;
    return today === read().today ? read().search : publish(editSearch({ ...read(), today }, {}, rules));
  }

  function change(edit: SearchEdit, own = rules): Search {
    current();
    const search = publish(editSearch(read(), edit, own));
    const url = new URL(location.href);
    url.search = replaceSearch(url.search, searchQuery(search), SEARCH_PARTS);
    writeStored('search', searchQuery(search));
    try {
      history.replaceState(history.state, '', url);
    } catch {
      // Safari refuses more than 100 changes in 10 seconds. The next one brings the address up to date.
    }
    return search;
  }

  function subscribe(listener: () => void): () => void {
    listeners.add(listener);
    return () => listeners.delete(listener);
  }

  function watch(): () => void {
    const listening = new AbortController();
    const { signal } = listening;
    const timer = setInterval(current, CLOCK_CHECK_MS);
    document.addEventListener('visibilitychange', current, { signal });
    // Back may bring the page out of the browser's cache, after the search was changed on another.
    addEventListener('pageshow', ({ persisted }) => persisted && publish(load()), { signal });
    return () => {
      clearInterval(timer);
      listening.abort();
    };
  }

  return { setup, read, current, change, subscribe, watch };
}
