import { useMemo } from 'react';
import { useBrowserValue } from './use-browser';

const listeners = new Set<() => void>();

function subscribe(onChange: () => void): () => void {
  listeners.add(onChange);
  addEventListener('popstate', onChange);
  return () => {
    listeners.delete(onChange);
    removeEventListener('popstate', onChange);
  };
}

/** The URL's query. It is undefined in the HTML and during hydration, since one file serves every query. */
export function useQuery(): URLSearchParams | undefined {
  const search = useBrowserValue(() => location.search, undefined, subscribe);
  return useMemo(() => (search === undefined ? undefined : new URLSearchParams(search)), [search]);
}

/** Sets query parameters, or removes those that are null, without loading anything. */
export function updateQuery(changes: Record<string, string | null>, mode: 'replace' | 'push' = 'replace'): void {
  const url = new URL(location.href);
  for (const [name, value] of Object.entries(changes)) {
    if (value === null) url.searchParams.delete(name);
    else url.searchParams.set(name, value);
  }
  // Commas are legal in a query, and a shared link reads better with them.
  url.search = url.search.replaceAll('%2C', ',');
  try {
    // Given back its own state, Next's router lets the change pass without rendering the page again.
    history[mode === 'push' ? 'pushState' : 'replaceState'](history.state, '', url);
  } catch {
    // Safari refuses more than 100 changes in 10 seconds. The next one brings the URL up to date.
  }
  listeners.forEach((listener) => listener());
}
