import type { Content } from './kind';
import { eventsKind } from './kinds/events';
import { hotelKind } from './kinds/hotel';

/** The placeholders that any message or Markdown text may use without the code passing them, and their values. */
const FACTS = {
  hotelName: ({ find }) => find(hotelKind)?.name,
  legalName: ({ find }) => find(hotelKind)?.legalName,
  hotelPhone: ({ find }) => find(hotelKind)?.contact.phone,
  hotelEmail: ({ find }) => find(hotelKind)?.contact.email,
  checkInTime: ({ find }) => find(hotelKind)?.checkIn,
  checkOutTime: ({ find }) => find(hotelKind)?.checkOut,
  childMaxAge: ({ find }) => find(hotelKind)?.childMaxAge,
  kidsClubFrom: ({ find }) => find(hotelKind)?.kidsClub?.fromAge,
  kidsClubTo: ({ find }) => find(hotelKind)?.kidsClub?.toAge,
  hallCapacity: ({ find }) => find(eventsKind)?.hall?.capacity,
} satisfies Record<string, (content: Content) => string | number | undefined>;

export type Facts = Record<keyof typeof FACTS, string | undefined>;

export const FACT_NAMES = Object.keys(FACTS) as (keyof Facts)[];
export const FACT_PLACEHOLDER = new RegExp(`\\{\\s*(${FACT_NAMES.join('|')})\\s*\\}`, 'g');

/** A fact is undefined where the content leaves it out. */
export function factsOf(content: Content): Facts {
  return Object.fromEntries(FACT_NAMES.map((name) => [name, FACTS[name](content)?.toString()])) as Facts;
}
