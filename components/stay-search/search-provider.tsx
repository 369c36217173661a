'use client';

import { useState, type ReactNode } from 'react';
import { useListeners } from '@/components/ui/use-listeners';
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

  useListeners(({ signal }) => {
    if (location.hash === BOOK_HASH) {
      const plan = planPageBooking(store.setup, store.page, store.read());
      location.replace(bookingDestination(store.setup, plan, { explainsOffer: explainsOffer(store.page) }).href);
    }
    store.watch(signal);
  });

  return <SearchContext value={store}>{children}</SearchContext>;
}
