import { useLocale } from 'next-intl';
import { useDeferredValue, useMemo } from 'react';
import { useAsyncValue, type AsyncValue } from '@/components/ui/use-async-value';
import { loadSearch } from '@/lib/search/load';
import type { SearchFunction, SearchResult } from '@/lib/search/types';

export interface TextSearch {
  state: AsyncValue<SearchFunction>['state'];
  /** Undefined until the index has loaded, and for a query that contains no word. */
  results?: SearchResult[];
}

/** Searches the pages whose path starts with `within`. The index loads once `isEnabled` is true. */
export function useTextSearch(query: string, isEnabled: boolean, within = '/'): TextSearch {
  const locale = useLocale();
  const { state, value: find } = useAsyncValue(isEnabled ? () => loadSearch(locale, within) : undefined, query);
  const deferredQuery = useDeferredValue(query);
  return { state, results: useMemo(() => find?.(deferredQuery), [find, deferredQuery]) };
}
