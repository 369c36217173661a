import { createContext, useContext } from 'react';
import { useBrowserValue } from '@/components/ui/use-browser';
import type { SearchState } from '@/lib/booking/edit-search';
import { planBooking, type BookingPlan } from '@/lib/booking/plan';
import type { SearchStore } from './search-store';

export const SearchContext = createContext<SearchStore | undefined>(undefined);

export function useSearchStore(): SearchStore {
  const store = useContext(SearchContext);
  if (!store) throw new Error('Booking controls need a SearchProvider around them.');
  return store;
}

/** The guest's search. It is undefined on the server and during hydration, where neither the day nor the guest is known. */
export function useSearch(): SearchState | undefined {
  const { read, subscribe } = useSearchStore();
  return useBrowserValue(read, undefined, subscribe);
}

/** What a booking would send. The room type is `room`, or else the page's, or else the one that the guest has chosen. */
export function useBookingPlan(room?: string): BookingPlan | undefined {
  const { setup, page } = useSearchStore();
  const state = useSearch();
  return state && planBooking(setup, state, room ?? page.room);
}
