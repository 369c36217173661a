import { fetchJson } from '@/lib/browser/fetch-json';
import type { SearchEngine } from './engine';
import { searchIndexHref, type SearchIndex } from './types';

/** Loads a search of the pages whose URL starts with `prefix`, each as a whole. */
export async function loadPageSearch(locale: string, prefix: string): Promise<SearchEngine> {
  const [{ createSearch, mergePages }, index] = await Promise.all([
    import('./engine'),
    fetchJson<SearchIndex>(searchIndexHref(locale)),
  ]);
  return createSearch({ ...index, sections: mergePages(index.sections, prefix) });
}
