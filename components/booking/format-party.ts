import type { useTranslations } from 'next-intl';
import type { CapacityLimit } from '@/lib/booking/fit';
import type { Party } from '@/lib/booking/search';
import { splitParty } from '@/lib/booking/split';

export type BookingTranslator = ReturnType<typeof useTranslations<'booking'>>;

/** "2 adults, 1 child" */
export function formatGuests(t: BookingTranslator, { adults, children }: Omit<Party, 'rooms'>): string {
  const adultsText = t('count.adults', { count: adults });
  return children.length ? `${adultsText}, ${t('count.children', { count: children.length })}` : adultsText;
}

/** "3 guests" */
export function formatGuestCount(t: BookingTranslator, { adults, children }: Party): string {
  return t('count.guests', { count: adults + children.length });
}

/** "1 room, 2 adults, 1 child" */
export function formatParty(t: BookingTranslator, party: Party): string {
  return `${t('count.rooms', { count: party.rooms })}, ${formatGuests(t, party)}`;
}

/** "One room of this type sleeps up to 3 guests." */
export function formatCapacityLimit(t: BookingTranslator, limit: CapacityLimit): string {
  const sleeps = t(limit.of === 'guests' ? 'limit.guests' : 'limit.adults', { count: limit.most });
  return limit.of === 'countedAdults' ? `${sleeps} ${t('limit.age', { age: limit.age })}` : sleeps;
}

/** Who sleeps where, such as ["Room 1", "2 adults, 1 child (4 years)"]. Equal rooms share a line, and a single room has none. */
export function formatRoomSplit(
  t: BookingTranslator,
  party: Party,
  childMaxAge: number,
): [rooms: string, guests: string][] {
  if (party.rooms < 2) return [];
  const rooms = splitParty(party, childMaxAge).map((room) => {
    const ages = room.children.map((age) => t('age', { age }).replaceAll(' ', '\u00a0')).join(', ');
    return formatGuests(t, room) + (ages && ` (${ages})`);
  });
  const groupStarts = [...rooms.keys()].filter((index) => rooms[index] !== rooms[index - 1]);
  return groupStarts.map((start, index) => {
    const from = start + 1;
    const to = groupStarts[index + 1] ?? rooms.length;
    return [from === to ? t('split.room', { number: from }) : t('split.rooms', { from, to }), rooms[start] ?? ''];
  });
}
