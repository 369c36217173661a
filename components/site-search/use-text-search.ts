import { useLocale } from 'next-intl';
import { useDeferredValue, useMemo } from 'react';
import { useLoaded, type Loaded } from '@/components/ui/use-loaded';
import { loadSearch } from '@/lib/search/load';
import type { Find, SearchResult } from '@/lib/search/types';

export interface TextSearch {
  state: Loaded<Find>['state'];
  /** Undefined until the index has loaded, and for a query that contains no word. */
  results?: SearchResult[];
}

/** Searches the pages whose path starts with `within`. The index loads once `isEnabled` is true. */
export function useTextSearch(query: string, isEnabled: boolean, within = '/'): TextSearch {
  const locale = useLocale();
  const { state, value: find } = useLoaded(isEnabled ? () => loadSearch(locale, within) : undefined, query);
  const deferredQuery = useDeferredValue(query);
  return { state, results: useMemo(() => find?.(deferredQuery), [find, deferredQuery]) };
}
