/** An item of the search index: a page, or a named part of one. */
export interface SearchDocument {
  href: string;
  title: string;
  /** The name of the page that contains it, or of the parent page. */
  section?: string;
  text: string;
  /** The days on which it may be shown, in the hotel's time zone. */
  period?: { from?: string; until?: string; timeZone: string };
}

/** A segment of an excerpt. Those that are `found` are highlighted. */
export interface ExcerptSegment {
  text: string;
  isMatch: boolean;
}

export interface SearchResult extends SearchDocument {
  /** The passage that contains the most query words. */
  excerpt(): ExcerptSegment[];
}

/** Returns the matching documents, best first, or undefined if the query contains no word. */
export type SearchFunction = (query: string) => SearchResult[] | undefined;

export function searchIndexHref(locale: string): string {
  return `/search_${locale}.json`;
}
