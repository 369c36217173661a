'use client';

import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { useLoaded } from '@/components/ui/use-loaded';
import { bookingDestination } from '@/lib/booking/destination';
import { BOOK_HASH } from '@/lib/booking/hrefs';
import type { BookingSetup } from '@/lib/booking/setup';
import { fetchJson } from '@/lib/browser/fetch-json';
import { pageRoom } from './form-errors';
import { createSearchStore } from './search-store';
import { SearchContext } from './use-search';

interface SearchProviderProps {
  setup: BookingSetup;
  /** Has the whole setup, where `setup` lacks some of the room types. */
  file?: string;
  children: ReactNode;
}

export function SearchProvider({ setup, file, children }: SearchProviderProps): ReactNode {
  const [first] = useState(() => createSearchStore(setup));
  const { state, value: whole } = useLoaded(file ? () => fetchJson<BookingSetup>(file) : undefined, '');
  const store = useMemo(() => (whole ? { ...first, setup: whole } : first), [first, whole]);
  const settled = !file || state !== 'loading';

  useEffect(() => {
    if (settled && location.hash === BOOK_HASH) {
      const { href } = bookingDestination(store.setup, store.current(), { room: pageRoom() });
      location.replace(href);
    }
    return store.watch();
  }, [store, settled]);

  return <SearchContext value={store}>{children}</SearchContext>;
}
