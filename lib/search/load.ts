import { fetchJson } from '@/lib/browser/fetch-json';
import { searchIndexHref, type SearchFunction, type SearchDocument } from './types';

/** Loads the engine and the language's index. Only URLs that start with `pathPrefix` are searched. */
export async function loadSearch(locale: string, pathPrefix: string): Promise<SearchFunction> {
  const [{ createSearch }, documents] = await Promise.all([
    import('./engine'),
    fetchJson<SearchDocument[]>(searchIndexHref(locale)),
  ]);
  const searched = documents.filter(({ href }) => href.startsWith(pathPrefix));
  const allowsPartialMatches = pathPrefix === '/';
  return createSearch(searched, locale, allowsPartialMatches);
}
