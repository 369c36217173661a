import { PRESETS } from '@/lib/booking/engines/presets';
import { bookingLink, carries, startLink, type Handoff } from '@/lib/booking/link';
import { countParty, type Search } from '@/lib/booking/search';
import { splitParty, type RoomParty } from '@/lib/booking/split';

export interface TestCase {
  title: string;
  /** What the engine should show. */
  expected: string;
  link: string;
}

export interface TestInput {
  /** By language, the site's first language first. */
  handoffs: [string, Handoff][];
  rooms: { id: string; name: string }[];
  checkin: string;
  checkout: string;
  promo?: string;
}

const plural = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;

/** The stay as it should arrive: in the hotel's own count, and without what the link has no place for. */
function expectation(handoff: Handoff, search: Search): string {
  const carried = carries(handoff, search);
  const group = (guests: RoomParty | Search): string => {
    const { adults, children } = countParty(guests, handoff.childMaxAge);
    if (children.length === 0) return plural(adults, 'adult');
    const ages = carried.ages ? `aged ${children.join(' and ')}` : '(the engine should ask for ages)';
    return `${plural(adults, 'adult')} and ${plural(children.length, 'child', 'children')} ${ages}`;
  };
  const stay = `${search.checkin} to ${search.checkout}`;
  if (search.rooms === 1) return `${stay}, ${group(search)}`;
  if (!carried.rooms) return `${stay}, ${group(search)}. The number of rooms is not sent: guests are told so`;
  if (handoff.format in PRESETS) return `${stay}, ${search.rooms} rooms, ${group(search)}`;
  const rooms = splitParty(search, handoff.childMaxAge).map((room, index) => `room ${index + 1}: ${group(room)}`);
  return `${stay}, ${rooms.join('; ')}`;
}

/** One link for each thing that can go wrong between the site and the engine. */
export function testCases({ handoffs, rooms, checkin, checkout, promo }: TestInput): TestCase[] {
  const first = handoffs[0]?.[1];
  if (!first) return [];
  const couple: Search = { checkin, checkout, rooms: 1, adults: 2, children: [], promo: '' };
  const stay = (title: string, search: Search, more = '', handoff = first): TestCase => ({
    title,
    expected: `${expectation(handoff, search)}${more}.`,
    link: bookingLink(handoff, search),
  });
  const sendsPromo = bookingLink(first, { ...couple, promo: promo ?? '' }) !== bookingLink(first, couple);
  const promoShown = sendsPromo ? `, with the code ${promo}` : '. The code is not sent: guests are told so';

  return [
    { title: 'The start page', expected: 'Your hotel, with no search filled in.', link: startLink(first) },
    ...handoffs.map(([language, handoff]) => stay(`A couple, in "${language}"`, couple, ', in that language', handoff)),
    stay('Two adults with children of 4 and 9', { ...couple, children: [4, 9] }),
    stay('Two rooms for three adults', { ...couple, rooms: 2, adults: 3 }),
    stay('Two rooms for three adults with children of 4 and 9', { ...couple, rooms: 2, adults: 3, children: [4, 9] }),
    ...(promo ? [stay('A promotion code', { ...couple, promo }, promoShown)] : []),
    ...rooms
      .filter(({ id }) => carries(first, { ...couple, room: id }).room)
      .map(({ id, name }) => stay(name, { ...couple, room: id }, ', opened at this room')),
  ];
}
