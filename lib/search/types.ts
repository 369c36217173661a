/** A page, or a part of one with a name of its own, as the browser gets it. */
export interface SearchDocument {
  href: string;
  title: string;
  /** The page that it stands on, or below. */
  section?: string;
  text: string;
  /** The days on which it may be shown, by the hotel's clock. */
  period?: { from?: string; until?: string; timeZone: string };
}

/** A run of an excerpt. */
export interface Piece {
  text: string;
  found: boolean;
}

export interface SearchResult extends SearchDocument {
  /** The stretch of the text that holds the most of the words. */
  excerpt(): Piece[];
}

/** The documents that hold every word of the query, best first. Undefined for a query without a word. */
export type Find = (query: string) => SearchResult[] | undefined;

export function searchIndexHref(locale: string): string {
  return `/search_${locale}.json`;
}
