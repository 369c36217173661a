import { useLocale } from 'next-intl';
import { useDeferredValue, useMemo } from 'react';
import { useLoaded, type Loaded } from '@/components/ui/use-loaded';
import { loadSearch } from '@/lib/search/load';
import type { Find, SearchResult } from '@/lib/search/types';

export interface TextSearch {
  state: Loaded<Find>['state'];
  /** Undefined until the index is there, and for a query without a word. */
  results?: SearchResult[];
}

/** Searches the pages whose address starts with `within`. Nothing loads until it is `wanted`. */
export function useTextSearch(query: string, wanted: boolean, within = '/'): TextSearch {
  const locale = useLocale();
  const { state, value: find } = useLoaded(wanted ? () => loadSearch(locale, within) : undefined, query);

  const typed = useDeferredValue(query);
  return { state, results: useMemo(() => find?.(typed), [find, typed]) };
}
