import type { EngineName } from '@/lib/model/engines';
import type { Stay } from '../stay-rules';
import { encodeParameter, withQueries } from '../url';

/** The hotel's engine in one language. It is plain data, because the server passes it to the browser. */
export interface EngineHandoff {
  format: EngineName | 'query' | 'path' | 'template';
  /** The hotel's start page at the engine. */
  url: string;
  childMaxAge: number;
  promoParameter?: string;
  /** Links have no sure place for a promotion code, so the guest is told that the engine asks for it. */
  asksForPromo?: boolean;
  roomParameter?: string;
  /** The engine's code for each room type, by the room's id. Empty where links have no place for one. */
  roomCodes?: Record<string, string>;
  /** A query that is sent together with a room's code. */
  queryWithRoom?: string;
  /** In the query format, the parameter that takes the number of rooms. */
  roomsParameter?: string;
  /** In the template format, the template with the URL, language and hotel code already filled in. */
  template?: string;
  /** No engine is connected, and `url` is the site's own notice page. */
  isNoticePage?: boolean;
}

/** Guests as the hotel counts them: a child over `childMaxAge` is an adult. */
export interface Guests {
  adults: number;
  childAges: number[];
}

export interface Codes {
  promo?: string;
  roomCode?: string;
}

/** What an engine is sent. Its own `adults` and `childAges` are the totals over all rooms. */
export interface EngineStay extends Stay, Guests, Codes {
  nights: number;
  roomCount: number;
  /** Who sleeps in each room. */
  rooms: Guests[];
}

/** A URL, and what it has no place for. The guest is told that the engine will ask for that. */
export interface EngineLink {
  url: string;
  omitsAges?: boolean;
  omitsRooms?: boolean;
}

export type LinkBuilder = (stay: EngineStay, handoff: EngineHandoff) => EngineLink;

export function roomQuery({ roomParameter, queryWithRoom }: EngineHandoff, roomCode?: string): string {
  const query = encodeParameter(roomParameter, roomCode);
  return query && queryWithRoom ? `${query}&${queryWithRoom}` : query;
}

/** The start page with an already encoded query, followed by the promotion code and the room's code. */
export function engineUrl(handoff: EngineHandoff, { promo, roomCode }: Codes, ...query: string[]): string {
  return withQueries(
    handoff.url,
    query.join('&'),
    encodeParameter(handoff.promoParameter, promo),
    roomQuery(handoff, roomCode),
  );
}
