'use client';

import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { useLoaded } from '@/components/ui/use-loaded';
import { bookingDestination } from '@/lib/booking/destination';
import { planPageBooking } from '@/lib/booking/plan';
import type { BookingSetup, PageBooking } from '@/lib/booking/setup';
import { fetchJson } from '@/lib/browser/fetch-json';
import { explainsOffer } from './form-errors';
import { BOOK_HASH } from './search-links';
import { createSearchStore } from './search-store';
import { SearchContext } from './use-search';

interface SearchProviderProps {
  setup: BookingSetup;
  page?: PageBooking;
  /** Has the whole setup, where `setup` lacks some of the room types or offers. */
  file?: string;
  children: ReactNode;
}

export function SearchProvider({ setup, page, file, children }: SearchProviderProps): ReactNode {
  const [first] = useState(() => createSearchStore(setup, page));
  const { state, value: whole } = useLoaded(file ? () => fetchJson<BookingSetup>(file) : undefined, '');
  // The new store reads the search from storage and the address, where the first one has kept it.
  const store = useMemo(() => (whole ? createSearchStore(whole, first.page) : first), [first, whole]);
  const settled = !file || state !== 'loading';

  useEffect(() => {
    if (settled && location.hash === BOOK_HASH) {
      const plan = planPageBooking(store.setup, store.page, store.read());
      location.replace(bookingDestination(store.setup, plan, { explainsOffer: explainsOffer(store.page) }).href);
    }
    return store.watch();
  }, [store, settled]);

  return <SearchContext value={store}>{children}</SearchContext>;
}
