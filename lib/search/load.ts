import { fetchJson } from '@/lib/browser/fetch-json';
import { searchIndexHref, type Find, type SearchDocument } from './types';

/** Loads the engine and the language's index, for a search among the addresses that start with `within`. */
export async function loadSearch(locale: string, within: string): Promise<Find> {
  const [{ createSearch }, documents] = await Promise.all([
    import('./engine'),
    fetchJson<SearchDocument[]>(searchIndexHref(locale)),
  ]);
  return createSearch(
    documents.filter(({ href }) => href.startsWith(within)),
    locale,
    within === '/',
  );
}
