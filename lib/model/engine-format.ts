/**
 * How an engine writes a stay, as patterns of its query. `{name}` is a value, and `{#list,}…{/list}` repeats for each
 * item of a list, joined by whatever follows the list's name. lib/booking/engines/stay-query.ts names the values and the lists.
 */
export interface StayFormat {
  dates?: string;
  /** The party as one group. */
  totals?: string;
  /** The party room by room. An engine without `totals` takes a single room in this form too. */
  split?: string;
  /** It is not known how `split` writes a room without children beside one with them. */
  evenSplitOnly?: boolean;
}

/** The page's language, as `de` and as `de-DE`, and the hotel's currency. */
export interface Visit {
  language: string;
  locale: string;
  currency: string;
}

/** A booking engine's links. Only parameters that some source shows belong here: docs/hotel/booking.md grades them. */
export interface EngineFormat {
  label: string;
  /** What gives one of its addresses away, tested on the host, path and query. */
  recognise: RegExp;
  /** What an address must hold to name a hotel, with an example of one that does. */
  needs?: { pattern: RegExp; example: string };
  /** The query that every link has. */
  settings?: (visit: Visit) => string;
  /** The path, where the engine has a say in it. */
  path?: (path: string, visit: Visit) => string;
  /** Parameters of a pasted address, beside those of `stay`, that belong to the visit on which it was copied. */
  stale?: RegExp;
  stay: StayFormat;
  promoParameter?: string;
  promoUnsure?: boolean;
  roomParameter?: string;
  withRoom?: string;
}
