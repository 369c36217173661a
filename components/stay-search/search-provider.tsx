'use client';

import { useEffect, useState, type ReactNode } from 'react';
import { bookingDestination } from '@/lib/booking/destination';
import { BOOK_HASH } from '@/lib/booking/hrefs';
import type { BookingSetup } from '@/lib/booking/setup';
import { pageRoom } from './form-errors';
import { createSearchStore } from './search-store';
import { SearchContext } from './use-search';

export function SearchProvider({ setup, children }: { setup: BookingSetup; children: ReactNode }): ReactNode {
  const [store] = useState(() => createSearchStore(setup));

  useEffect(() => {
    if (location.hash === BOOK_HASH) {
      const { href } = bookingDestination(store.setup, store.current(), { room: pageRoom() });
      location.replace(href);
    }
    return store.watch();
  }, [store]);

  return <SearchContext value={store}>{children}</SearchContext>;
}
