import type { Content } from './kind';
import { eventsKind } from './kinds/events';
import { hotelKind } from './kinds/hotel';

/** Placeholders that any message or Markdown text may use, without the code passing them. */
export const FACT_NAMES = [
  'hotelName',
  'legalName',
  'hotelPhone',
  'hotelEmail',
  'checkInTime',
  'checkOutTime',
  'childMaxAge',
  'kidsClubFrom',
  'kidsClubTo',
  'hallCapacity',
] as const;

export type Facts = Record<(typeof FACT_NAMES)[number], string | undefined>;

export const FACT_PLACEHOLDER = new RegExp(`\\{\\s*(${FACT_NAMES.join('|')})\\s*\\}`, 'g');

/** A fact is undefined where the content leaves it out. */
export function factsOf(content: Content): Facts {
  const hotel = content.find(hotelKind);
  return {
    hotelName: hotel?.name,
    legalName: hotel?.legalName,
    hotelPhone: hotel?.contact.phone,
    hotelEmail: hotel?.contact.email,
    checkInTime: hotel?.checkIn,
    checkOutTime: hotel?.checkOut,
    childMaxAge: hotel?.childMaxAge.toString(),
    kidsClubFrom: hotel?.kidsClub?.fromAge.toString(),
    kidsClubTo: hotel?.kidsClub?.toAge.toString(),
    hallCapacity: content.find(eventsKind)?.hall?.capacity.toString(),
  };
}
