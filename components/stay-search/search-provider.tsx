'use client';

import { useEffect, useState, type ReactNode } from 'react';
import { bookingDestination } from '@/lib/booking/destination';
import { planPageBooking } from '@/lib/booking/plan';
import type { BookingSetup, PageBooking } from '@/lib/booking/setup';
import { explainsOffer } from './form-errors';
import { BOOK_HASH } from './search-links';
import { createSearchStore } from './search-store';
import { SearchContext } from './use-search';

interface SearchProviderProps {
  setup: BookingSetup;
  page?: PageBooking;
  children: ReactNode;
}

export function SearchProvider({ setup, page, children }: SearchProviderProps): ReactNode {
  const [store] = useState(() => createSearchStore(setup, page));

  useEffect(() => {
    if (location.hash === BOOK_HASH) {
      const plan = planPageBooking(store.setup, store.page, store.read());
      location.replace(bookingDestination(store.setup, plan, { explainsOffer: explainsOffer(store.page) }).href);
    }
    return store.watch();
  }, [store]);

  return <SearchContext value={store}>{children}</SearchContext>;
}
