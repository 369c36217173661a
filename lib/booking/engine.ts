import type { Locale } from '@/i18n/locales';
import { currencyOf } from '@/lib/hotel/prices';
import { ENGINES } from '@/lib/model/engines';
import { bookingKind, type Booking } from '@/lib/model/kinds/booking';
import { pageHref } from '@/lib/routing/routes';
import { get, getHotel, getRooms } from '@/lib/source/content';
import { getSettings } from '@/lib/source/settings';
import { startPage, visitOf } from './engines/start-page';
import { requestHref } from './hrefs';
import type { Handoff } from './link';

export interface Engine {
  /** False while booking leads to the local notice page. */
  connected: boolean;
  /** Where a booking starts when there is no search to hand over. */
  startUrl: string;
  handoff: Handoff;
}

/** What links take from the rest of the content. */
export interface HotelFacts {
  childMaxAge: number;
  currency: string;
  roomCodes?: Record<string, string>;
}

function handoffOf(booking: Booking, address: string | undefined, locale: Locale, facts: HotelFacts): Handoff {
  const { format, hotelCode, roomsParameter, roomParameter, hotelSlug, template } = booking;
  const { childMaxAge, roomCodes } = facts;
  if (format === 'request') return { format, url: requestHref(locale), locale, childMaxAge };
  const base = { url: address ?? pageHref(locale, 'bookingNotice'), childMaxAge };

  if (address && booking.engine) {
    const engine = ENGINES[booking.engine];
    const perLanguage = typeof booking.url === 'object' || Boolean(booking.url?.includes('{lang}'));
    return {
      format: 'engine',
      url: startPage(engine, address, visitOf(locale, facts.currency), perLanguage),
      childMaxAge,
      stay: engine.stay,
      promoParameter: booking.promoParameter ?? engine.promoParameter,
      promoUnsure: !booking.promoParameter && engine.promoUnsure,
      roomParameter: roomParameter ?? engine.roomParameter,
      withRoom: engine.withRoom,
      roomCodes,
    };
  }
  if (address && format === 'path' && hotelSlug) return { ...base, format, hotelSlug };
  if (address && format === 'template' && template) {
    const filled = template
      .replaceAll('{url}', () => address.replace(/\/$/, ''))
      .replaceAll('{lang}', locale)
      .replaceAll('{hotelCode}', encodeURIComponent(hotelCode ?? ''));
    // A guest without dates goes to the start page, with these two under the names that the template gives them.
    const nameOf = (value: string): string | undefined =>
      new RegExp(`[?&]([\\w.-]+)=\\{${value}\\}(&|$)`).exec(filled)?.[1];
    return {
      ...base,
      format,
      template: filled,
      promoParameter: nameOf('promo'),
      roomParameter: nameOf('roomCode'),
      roomCodes,
    };
  }
  return { ...base, format: 'query', hotelCode, roomsParameter, roomParameter, roomCodes, local: !address };
}

export function engineOf(booking: Booking, locale: Locale, facts: HotelFacts): Engine {
  const address = (typeof booking.url === 'object' ? booking.url[locale] : booking.url)?.replaceAll('{lang}', locale);
  const handoff = handoffOf(booking, address, locale, facts);
  return { connected: Boolean(address) || handoff.format === 'request', startUrl: handoff.url, handoff };
}

export function getEngine(locale: Locale, rooms = getRooms()): Engine {
  const booking = get(bookingKind);
  const { childMaxAge } = getHotel();
  const codes = rooms.flatMap(({ id, engineCode }) => (engineCode ? [[id, engineCode] as const] : []));
  const facts = {
    childMaxAge,
    currency: currencyOf(locale),
    roomCodes: codes.length ? Object.fromEntries(codes) : undefined,
  };
  return engineOf({ ...booking, url: getSettings().bookingUrl ?? booking.url }, locale, facts);
}
