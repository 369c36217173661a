import type { Party } from './search';

/** Who sleeps in one room. `children` holds real ages, also of those whom the hotel counts as adults. */
export interface RoomParty {
  adults: number;
  children: number[];
}

/**
 * Proposes who sleeps where, once every child has an age; until then there is no proposal. Places are dealt round the
 * rooms: to the adults, to the children who count as adults, then to the rest. So each room has a real adult, and no
 * room is fuller than it must be, which suits every room type that can hold the party at all.
 */
export function splitParty({ rooms, adults, children }: Party, childMaxAge: number): RoomParty[] {
  const ages = children.filter((age) => age !== null);
  if (ages.length < children.length) return [];
  const count = Math.min(rooms, adults);
  const older = ages.filter((age) => age > childMaxAge);
  const younger = ages.filter((age) => age <= childMaxAge);
  const [counted, everyone] = [adults + older.length, adults + ages.length];

  return Array.from({ length: count }, (_, room) => {
    const share = (guests: number): number => Math.ceil((guests - room) / count);
    return {
      adults: share(adults),
      children: [
        ...older.splice(0, share(counted) - share(adults)),
        ...younger.splice(0, share(everyone) - share(counted)),
      ],
    };
  });
}
