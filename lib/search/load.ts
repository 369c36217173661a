import { fetchJson } from '@/lib/browser/fetch-json';
import type { SearchEngine } from './engine';
import { searchIndexHref, type SearchIndex } from './types';

export type LoadedSearch = SearchEngine & Pick<SearchIndex, 'messages' | 'askHref'>;

/** Loads the engine and the language's index. With `pagePrefix`, it searches those pages, each as a whole. */
export async function loadSearch(locale: string, pagePrefix?: string): Promise<LoadedSearch> {
  const [{ createSearch, mergePages }, index] = await Promise.all([
    import('./engine'),
    fetchJson<SearchIndex>(searchIndexHref(locale)),
  ]);
  const sections = pagePrefix ? mergePages(index.sections, pagePrefix) : index.sections;
  return { ...(await createSearch({ ...index, sections }, locale)), messages: index.messages, askHref: index.askHref };
}
