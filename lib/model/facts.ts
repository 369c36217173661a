import type { Content } from './content-type';
import { eventsContent } from './content-types/events';
import { hotelContent } from './content-types/hotel';

/** The placeholders that any message or Markdown text may use without the code passing them, and their values. */
const FACTS = {
  hotelName: ({ find }) => find(hotelContent)?.name,
  legalName: ({ find }) => find(hotelContent)?.legalName,
  hotelPhone: ({ find }) => find(hotelContent)?.contact.phone,
  hotelEmail: ({ find }) => find(hotelContent)?.contact.email,
  checkInTime: ({ find }) => find(hotelContent)?.checkIn,
  checkOutTime: ({ find }) => find(hotelContent)?.checkOut,
  childMaxAge: ({ find }) => find(hotelContent)?.childMaxAge,
  kidsClubFrom: ({ find }) => find(hotelContent)?.kidsClub?.fromAge,
  kidsClubTo: ({ find }) => find(hotelContent)?.kidsClub?.toAge,
  hallCapacity: ({ find }) => find(eventsContent)?.hall?.capacity,
} satisfies Record<string, (content: Content) => string | number | undefined>;

export type Facts = Record<keyof typeof FACTS, string | undefined>;

export const FACT_NAMES = Object.keys(FACTS) as (keyof Facts)[];
export const FACT_PLACEHOLDER = new RegExp(`\\{\\s*(${FACT_NAMES.join('|')})\\s*\\}`, 'g');

/** A fact is undefined where the content leaves it out. */
export function collectFacts(content: Content): Facts {
  return Object.fromEntries(FACT_NAMES.map((name) => [name, FACTS[name](content)?.toString()])) as Facts;
}
