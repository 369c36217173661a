import { findRoomHref, localePath } from '@/lib/model/addresses';
import { fitOf } from './fit';
import { GUESTS_ID, requestHref, withSearch } from './hrefs';
import { bookingLink, startLink } from './link';
import { isChosen, isComplete, type Search } from './search';
import type { BookingSetup } from './setup';
import { stayRefusal } from './stay-rules';

export interface Destination {
  href: string;
  /** The engine opens in a new tab, and the site's own pages in this one. */
  newTab: boolean;
}

export interface BookingContext {
  /** The room type that the control stands for, in place of the search's. */
  room?: string;
  /** The control shows the dates, so even the default ones are sent. */
  showsDates?: boolean;
}

/** The room types that a request can name. A chosen one whose name has not arrived goes by its id. */
export function requestRooms({ rooms, partial }: BookingSetup, { room }: Search): BookingSetup['rooms'] {
  return partial && room && !rooms.some(({ id }) => id === room) ? [...rooms, { id: room, name: room }] : rooms;
}

/** The search with as many rooms as the party needs of its room type. */
export function withRoomsNeeded({ rooms, handoff }: BookingSetup, search: Search): Search {
  const fit = fitOf(rooms.find(({ id }) => id === search.room)?.capacity, search, handoff.childMaxAge);
  return fit.kind === 'moreRooms' && isComplete(search) ? { ...search, rooms: fit.rooms } : search;
}

/** Where every "Request this stay" leads. The search is unknown until scripts run. */
export function requestDestination(setup: BookingSetup, search: Search | undefined, room = search?.room): string {
  return requestHref(setup.locale, search && withRoomsNeeded(setup, { ...search, room }), room);
}

/** Where every booking button leads. A search that the engine could not take goes back to a form. */
export function bookingDestination(
  setup: BookingSetup,
  search: Search | undefined,
  { room = search?.room, showsDates }: BookingContext = {},
): Destination {
  const { handoff, locale, rules } = setup;
  if (handoff.format === 'request') return { href: requestDestination(setup, search, room), newTab: false };
  if (!search || !(showsDates || isChosen(search)))
    return { href: startLink(handoff, { ...search, room }), newTab: true };
  if (isComplete(search) && !stayRefusal(rules, search)) {
    return { href: bookingLink(handoff, { ...search, room }), newTab: true };
  }
  const form = setup.rooms.length > 0 ? findRoomHref(locale) : localePath(locale, '');
  return { href: withSearch(form, { ...search, room }, GUESTS_ID), newTab: false };
}
