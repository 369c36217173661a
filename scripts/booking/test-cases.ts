import { PRESETS } from '@/lib/booking/engines/presets';
import { bookingLink, carries, startLink, type Handoff } from '@/lib/booking/link';
import { countParty, type Search } from '@/lib/booking/search';
import { splitParty, type RoomParty } from '@/lib/booking/split';
import type { Stay } from '@/lib/booking/stay-rules';

export interface TestCase {
  title: string;
  /** What the engine should show. */
  expected: string;
  link: string;
}

export interface TestInput extends Stay {
  /** Each language with its link settings. The site's main language comes first. */
  handoffs: [string, Handoff][];
  rooms: { id: string; name: string }[];
  promo?: string;
}

const plural = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;

/** Describes the stay that the engine should show. It applies the hotel's age limit, and omits what the link cannot send. */
function describeExpectedStay(handoff: Handoff, search: Search): string {
  const carried = carries(handoff, search);
  const describeGuests = (guests: RoomParty | Search): string => {
    const { adults, children } = countParty(guests, handoff.childMaxAge);
    if (children.length === 0) return plural(adults, 'adult');
    const ages = carried.ages ? `aged ${children.join(' and ')}` : '(the engine should ask for ages)';
    return `${plural(adults, 'adult')} and ${plural(children.length, 'child', 'children')} ${ages}`;
  };
  const stay = `${search.checkin} to ${search.checkout}`;
  if (search.rooms === 1) return `${stay}, ${describeGuests(search)}`;
  if (!carried.rooms) return `${stay}, ${describeGuests(search)}. The number of rooms is not sent: guests are told so`;
  if (handoff.format in PRESETS) return `${stay}, ${search.rooms} rooms, ${describeGuests(search)}`;
  const rooms = splitParty(search, handoff.childMaxAge).map(
    (room, index) => `room ${index + 1}: ${describeGuests(room)}`,
  );
  return `${stay}, ${rooms.join('; ')}`;
}

/** Returns one link for each thing that can go wrong between the site and the engine. */
export function testCases({ handoffs, rooms, checkin, checkout, promo }: TestInput): TestCase[] {
  const first = handoffs[0]?.[1];
  if (!first) return [];
  const couple: Search = { checkin, checkout, rooms: 1, adults: 2, children: [], promo: '' };
  const toTestCase = (title: string, search: Search, suffix = '', handoff = first): TestCase => ({
    title,
    expected: `${describeExpectedStay(handoff, search)}${suffix}.`,
    link: bookingLink(handoff, search),
  });
  const sendsPromo = bookingLink(first, { ...couple, promo: promo ?? '' }) !== bookingLink(first, couple);
  const promoSuffix = sendsPromo ? `, with the code ${promo}` : '. The code is not sent: guests are told so';

  return [
    { title: 'The start page', expected: 'Your hotel, with no search filled in.', link: startLink(first) },
    ...handoffs.map(([language, handoff]) =>
      toTestCase(`A couple, in "${language}"`, couple, ', in that language', handoff),
    ),
    toTestCase('Two adults with children of 4 and 9', { ...couple, children: [4, 9] }),
    toTestCase('Two rooms for three adults', { ...couple, rooms: 2, adults: 3 }),
    toTestCase('Two rooms for three adults with children of 4 and 9', {
      ...couple,
      rooms: 2,
      adults: 3,
      children: [4, 9],
    }),
    ...(promo ? [toTestCase('A promotion code', { ...couple, promo }, promoSuffix)] : []),
    ...rooms
      .filter(({ id }) => carries(first, { ...couple, room: id }).room)
      .map(({ id, name }) => toTestCase(name, { ...couple, room: id }, ', opened at this room')),
  ];
}
