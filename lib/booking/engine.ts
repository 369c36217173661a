import type { Locale } from '@/i18n/locales';
import { currencyOf } from '@/lib/hotel/prices';
import { ENGINES, engineFor } from '@/lib/model/engines';
import { bookingKind, type Booking } from '@/lib/model/kinds/booking';
import { pageHref } from '@/lib/routing/routes';
import { get, getHotel, getRooms, getSiteSettings } from '@/lib/source/content';
import { pair, withQueries } from './address';
import { withoutSearch } from './engines/pasted-address';
import { startPage, visitOf } from './engines/start-page';
import { requestHref } from './hrefs';
import { startLink, type Handoff } from './link';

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

/** The path format adds the hotel's name to an address, and a pasted one may already end in it. */
function withoutLastStep(address: string, step: string): string {
  const url = new URL(address);
  const steps = url.pathname.split('/').filter(Boolean);
  if (steps.at(-1) !== encodeURIComponent(step)) return address;
  url.pathname = steps.slice(0, -1).join('/');
  return url.href;
}

type TemplateHandoff = Omit<Handoff & { format: 'template' }, 'childMaxAge'>;

function templateHandoff(template: string, address: string, locale: Locale, hotelCode = ''): TemplateHandoff {
  const parameters = [...template.matchAll(/[?&]([\w.-]+)=\{(\w+)[^}]*\}(?=&|$)/g)];
  const nameOf = (placeholder: string): string | undefined => parameters.find((match) => match[2] === placeholder)?.[1];
  const searchNames = parameters.filter((match) => !['lang', 'hotelCode', 'promo'].includes(match[2] ?? ''));
  const url = withoutSearch(
    address,
    searchNames.map((match) => match[1]),
  );
  const fill = (text: string): string =>
    text
      .replaceAll('{url}', () => url.replace(/\/$/, ''))
      .replaceAll('{lang}', locale)
      .replaceAll('{hotelCode}', encodeURIComponent(hotelCode));

  // A guest without dates goes to the start page. It names the hotel, the code and the room as the template does.
  const pathToHotel = /^(\{url\}|\{lang\}|[^?#{])*\{hotelCode\}[^/?#{]*/.exec(template)?.[0];
  const start = pathToHotel && !url.includes(encodeURIComponent(hotelCode)) ? fill(pathToHotel) : url;
  return {
    format: 'template',
    url: withQueries(start, pair(nameOf('hotelCode'), hotelCode)),
    template: fill(template),
    promoParameter: nameOf('promo'),
    roomParameter: nameOf('roomCode'),
  };
}

function handoffOf(booking: Booking, address: string | undefined, locale: Locale, facts: HotelFacts): Handoff {
  const { format, hotelCode, roomsParameter, roomParameter, hotelSlug, template } = booking;
  const { childMaxAge, roomCodes } = facts;
  if (format === 'request') return { format, url: requestHref(locale), locale, childMaxAge };

  const engineName = address && engineFor(booking, address);
  if (address && engineName) {
    const engine = ENGINES[engineName];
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
  if (address && format === 'path' && hotelSlug) {
    return { format, url: withoutLastStep(withoutSearch(address, []), hotelSlug), childMaxAge, hotelSlug };
  }
  if (address && format === 'template' && template) {
    return { ...templateHandoff(template, address, locale, hotelCode), childMaxAge, roomCodes };
  }
  const url = address ? withoutSearch(address, [roomsParameter, roomParameter]) : pageHref(locale, 'bookingNotice');
  return { format: 'query', url, childMaxAge, hotelCode, roomsParameter, roomParameter, roomCodes, local: !address };
}

export function engineOf(booking: Booking, locale: Locale, facts: HotelFacts): Engine {
  const address = (typeof booking.url === 'object' ? booking.url[locale] : booking.url)?.replaceAll('{lang}', locale);
  const handoff = handoffOf(booking, address, locale, facts);
  return { connected: Boolean(address) || handoff.format === 'request', startUrl: startLink(handoff), handoff };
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
  return engineOf({ ...booking, url: getSiteSettings().bookingUrl ?? booking.url }, locale, facts);
}
