import type { Room } from '@/lib/model/content-types/rooms';
import { countParty, type Party } from './search';

export type Capacity = Room['capacity'];

/** How a room type suits a party, judged by its beds alone. The site knows nothing of availability. */
export type Fit =
  | {
      /** The party `fits` into the rooms that it asked for, or needs `moreRooms`. */
      kind: 'fits' | 'moreRooms';
      rooms: number;
      /** Places left empty in those rooms. */
      spare: number;
    }
  /** The type states no capacity, or the party has too few adults for the rooms it would need. */
  | { kind: 'unknown' | 'tooSmall' };

const ORDER: Fit['kind'][] = ['fits', 'moreRooms', 'unknown', 'tooSmall'];

/** A child may take an adult's place, never the reverse, and every room needs an adult of its own. */
export function getFit(capacity: Capacity, party: Party, childMaxAge: number): Fit {
  if (!capacity) return { kind: 'unknown' };
  const { adults, children } = countParty(party, childMaxAge);
  const guests = adults + children.length;
  const places = capacity.adults + capacity.children;
  const rooms = Math.max(party.rooms, Math.ceil(adults / capacity.adults), Math.ceil(guests / places));
  if (rooms > party.adults) return { kind: 'tooSmall' };
  return { kind: rooms > party.rooms ? 'moreRooms' : 'fits', rooms, spare: rooms * places - guests };
}

/** The limit that a party exceeds: the most guests, or the most adults, that one room sleeps. */
export type CapacityLimit =
  | { of: 'guests' | 'adults'; most: number }
  /** The party would fit if its children of this age and older did not count as adults. */
  | { of: 'countedAdults'; most: number; age: number };

/** Why a party does not fit into the rooms that it asks for. Of two exceeded limits, returns the one that needs more rooms. */
export function capacityLimit(capacity: Capacity, party: Party, childMaxAge: number): CapacityLimit | undefined {
  if (!capacity) return undefined;
  const most = capacity.adults;
  const places = most + capacity.children;
  const roomsForGuests = Math.ceil((party.adults + party.children.length) / places);
  const roomsForAdults = Math.ceil(countParty(party, childMaxAge).adults / most);
  if (Math.max(roomsForGuests, roomsForAdults) <= party.rooms) return undefined;
  if (roomsForGuests > roomsForAdults) return { of: 'guests', most: places };
  if (Math.ceil(party.adults / most) === roomsForAdults) return { of: 'adults', most };
  return { of: 'countedAdults', most, age: childMaxAge + 1 };
}

function compareSizes(a: Fit, b: Fit): number {
  return 'rooms' in a && 'rooms' in b ? a.rooms - b.rooms || a.spare - b.spare : 0;
}

/**
 * Sorts room types, best first: by how they fit, then preferred ones, then fewest rooms, then fewest empty places.
 * Ties keep the hotel's own order.
 */
export function rankByFit<T extends { capacity?: Capacity }>(
  types: T[],
  party: Party,
  childMaxAge: number,
  isPreferred?: (type: T) => boolean,
): (T & { fit: Fit })[] {
  return types
    .map((type) => ({
      ...type,
      fit: getFit(type.capacity, party, childMaxAge),
      preference: isPreferred?.(type) ? 1 : 0,
    }))
    .sort(
      (a, b) =>
        ORDER.indexOf(a.fit.kind) - ORDER.indexOf(b.fit.kind) ||
        b.preference - a.preference ||
        compareSizes(a.fit, b.fit),
    );
}

/** The distinct ages among a party's children that lie in a range, youngest first. */
export function agesWithin({ children }: Party, from: number, to: number = Infinity): number[] {
  const ages = children.filter((age): age is number => age !== null && age >= from && age <= to);
  return [...new Set(ages)].sort((a, b) => a - b);
}
