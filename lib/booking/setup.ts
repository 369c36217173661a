import { regionalTag, type Locale } from '@/i18n/locales';
import { say } from '@/lib/messages/translator';
import { bookingKind } from '@/lib/model/kinds/booking';
import { get, getHotel, getRooms } from '@/lib/source/content';
import { getEngine } from './engine';
import type { Capacity } from './fit';
import type { Handoff } from './link';
import type { StayRules } from './stay-rules';

/** What the booking controls need to know in the browser. */
export interface BookingSetup {
  locale: Locale;
  handoff: Handoff;
  timeZone: string;
  rules: StayRules;
  rooms: { id: string; name: string; capacity?: Capacity }[];
  /** The hotel has room types that `rooms` lacks. */
  partial?: true;
  /** From 1 for Monday to 7 for Sunday. Not every browser can tell. */
  firstWeekday: number;
}

const ROOMS_IN_HTML = 24;

interface WeekInfo {
  firstDay: number;
}

function firstWeekdayOf(locale: Locale): number {
  // Node 20 has the property, and later versions the method.
  const region: object & { weekInfo?: WeekInfo; getWeekInfo?(): WeekInfo } = new Intl.Locale(regionalTag(locale));
  return (region.getWeekInfo?.() ?? region.weekInfo)?.firstDay ?? 1;
}

export function getBookingSetup(locale: Locale, rooms = getRooms()): BookingSetup {
  const { closed, minimumStay } = get(bookingKind);
  return {
    locale,
    handoff: getEngine(locale, rooms).handoff,
    timeZone: getHotel().timeZone,
    rules: { closed, minimumStay },
    rooms: rooms.map(({ id, name, capacity }) => ({ id, name: say(locale, name), capacity })),
    ...(rooms.length < getRooms().length && { partial: true }),
    firstWeekday: firstWeekdayOf(locale),
  };
}

/** The file with the whole setup, where the hotel has more room types than a page's HTML names. */
export function setupHref(locale: Locale): string | undefined {
  return getRooms().length > ROOMS_IN_HTML ? `/booking_${locale}.json` : undefined;
}

/** What the HTML holds: the first room types, and those that the page sells, whose booking waits for no file. */
export function pageSetup(locale: Locale, sold: string[] = []): BookingSetup {
  const rooms = getRooms().filter(({ id }, place) => place < ROOMS_IN_HTML || sold.includes(id));
  return getBookingSetup(locale, rooms);
}
