'use client';

import type { ComponentProps, ReactNode } from 'react';
import { useSearch } from '@/components/stay-search/use-search';
import { useAsyncValue } from '@/components/ui/use-async-value';
import { searchQuery } from '@/lib/booking/search';
import type { SearchNotes } from './search-notes';

// Find Room has both a booking form and a contact form, and so the most script of any page. These parts of it show
// nothing without a search, so their code loads once there is one.

/** Each change of the search retries a load that has failed. */
function useLoadedWithSearch<Module>(load: () => Promise<Module>): Module | undefined {
  const search = useSearch()?.search;
  const query = search ? searchQuery(search) : '';
  return useAsyncValue(query ? load : undefined, query).value;
}

const loadNotes = (): Promise<typeof import('./search-notes')> => import('./search-notes');
const loadAttached = (): Promise<typeof import('./attached-search')> => import('./attached-search');

export function LazySearchNotes(props: ComponentProps<typeof SearchNotes>): ReactNode {
  const loaded = useLoadedWithSearch(loadNotes);
  return loaded && <loaded.SearchNotes {...props} />;
}

export function LazyAttachedSearch(): ReactNode {
  const loaded = useLoadedWithSearch(loadAttached);
  return loaded && <loaded.AttachedSearch />;
}
