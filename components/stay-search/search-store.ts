import { editSearch, readSearch, type SearchEdit, type SearchState } from '@/lib/booking/edit-search';
import { offerRules } from '@/lib/booking/offer';
import { pageEdit, pageOffer } from '@/lib/booking/plan';
import { searchQuery, type Search } from '@/lib/booking/search';
import type { BookingSetup, PageBooking } from '@/lib/booking/setup';
import type { StayRules } from '@/lib/booking/stay-rules';
import { hotelTime } from '@/lib/format/hotel-time';
import { readSavedSearch, saveSearch, watchSavedSearch } from './saved-search';

/** How often an open page checks whether the hotel's day has changed. */
const CLOCK_CHECK_MS = 30_000;

export interface SearchStore {
  setup: BookingSetup;
  page: PageBooking;
  /** The search as it was last rendered. */
  read: () => SearchState;
  /** The search at this moment. If midnight has passed, it is updated first. */
  current: () => Search;
  change: (edit: SearchEdit) => Search;
  /** Puts the page's room or offer into the search, for a guest who books it. */
  addPageToSearch: () => void;
  /** The hotel's rules for dates. On an offer's page, the offer narrows them. */
  dateRules: () => StayRules;
  subscribe: (listener: () => void) => () => void;
  /** Follows the clock and the history, until the signal is aborted. */
  watch: (signal: AbortSignal) => void;
}

/** The saved search as React state: parsed, and checked against the hotel's rules and the current day. */
export function createSearchStore(setup: BookingSetup, page: PageBooking = {}): SearchStore {
  const { timeZone, rules, offers } = setup;
  const listeners = new Set<() => void>();
  let state: SearchState | undefined;

  function load(): SearchState {
    return readSearch(readSavedSearch(), hotelTime(timeZone).date, rules, offers);
  }
  const read = (): SearchState => (state ??= load());

  function setState(next: SearchState): Search {
    state = next;
    listeners.forEach((listener) => listener());
    return next.search;
  }

  function current(): Search {
    const today = hotelTime(timeZone).date;
    if (today === read().today) return read().search;
    return setState(editSearch({ ...read(), today }, {}, rules, offers));
  }

  function dateRules(): StayRules {
    const offer = pageOffer(setup, page, read().today);
    return offer ? offerRules(rules, offer) : rules;
  }

  function change(edit: SearchEdit): Search {
    current();
    const search = setState(editSearch(read(), edit, edit.checkin ? dateRules() : rules, offers));
    saveSearch(searchQuery(search));
    return search;
  }

  function addPageToSearch(): void {
    current();
    const edit = pageEdit(setup, page, read());
    if (edit) change(edit);
  }

  function subscribe(listener: () => void): () => void {
    listeners.add(listener);
    return () => listeners.delete(listener);
  }

  function watch(signal: AbortSignal): void {
    const timer = setInterval(current, CLOCK_CHECK_MS);
    document.addEventListener('visibilitychange', current, { signal });
    watchSavedSearch(() => setState(load()), signal);
    signal.addEventListener('abort', () => clearInterval(timer));
  }

  return { setup, page, read, current, change, addPageToSearch, dateRules, subscribe, watch };
}
