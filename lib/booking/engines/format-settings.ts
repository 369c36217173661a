// Turns content/booking.json into what the browser needs to build links. This runs on the server.
import type { Locale } from '@/i18n/locales';
import { ENGINES, resolveEngine, type EngineName, type PageSettings } from '@/lib/model/engines';
import type { Booking } from '@/lib/model/content-types/booking';
import { pageHref } from '@/lib/routing/routes';
import { encodeParameter, splitUrl, withPathSegments, withQueries } from '../url';
import type { EngineHandoff } from './link-builder';
import { withoutSearch, withoutStaleParameters } from './pasted-url';

/** A handoff without the hotel's facts. `takesRoomCodes` says whether its links have a place for a room's code. */
type FormatSettings = Omit<EngineHandoff, 'childMaxAge' | 'roomCodes'> & { takesRoomCodes?: boolean };

function getPageSettings(locale: Locale, currency: string): PageSettings {
  const { language, region } = new Intl.Locale(locale).maximize();
  return { language, locale: region ? `${language}-${region}` : language, currency };
}

function namedEngineSettings(name: EngineName, booking: Booking, url: string, page: PageSettings): FormatSettings {
  const engine = ENGINES[name];
  const { origin, pathname, href } = new URL(url);
  const { query, hash } = splitUrl(withoutStaleParameters(href, (key) => engine.searchParameters.test(key)));
  const hasUrlPerLanguage = typeof booking.url === 'object' || booking.url?.includes('{lang}');
  const path = engine.startPath && !hasUrlPerLanguage ? engine.startPath(pathname, page) : pathname;
  const roomParameter = booking.roomParameter ?? engine.roomParameter;
  return {
    format: name,
    url: withQueries(origin + path + hash, query, engine.settingsQuery?.(page)),
    promoParameter: booking.promoParameter ?? engine.promoParameter,
    asksForPromo: !booking.promoParameter && (!engine.promoParameter || engine.isPromoUnsure),
    roomParameter,
    queryWithRoom: engine.queryWithRoom,
    takesRoomCodes: Boolean(roomParameter),
  };
}

function querySettings({ hotelCode, roomsParameter, roomParameter }: Booking, url: string): FormatSettings {
  return {
    format: 'query',
    url: withQueries(withoutSearch(url, [roomsParameter, roomParameter]), encodeParameter('hotelCode', hotelCode)),
    promoParameter: 'PromotionCode',
    roomsParameter,
    roomParameter,
    takesRoomCodes: Boolean(roomParameter),
  };
}

function withoutLastSegment(href: string, segment: string): string {
  const url = new URL(href);
  const segments = url.pathname.split('/').filter(Boolean);
  if (segments.at(-1) !== segment) return href;
  url.pathname = segments.slice(0, -1).join('/');
  return url.href;
}

function pathSettings(hotelSlug: string, url: string): FormatSettings {
  const slug = encodeURIComponent(hotelSlug);
  // A pasted URL may already end in the slug.
  const base = withoutLastSegment(withoutSearch(url, []), slug);
  return { format: 'path', url: withPathSegments(base, slug), asksForPromo: true };
}

/** A query parameter whose whole value is one placeholder, such as `&from={checkin:DD.MM.YYYY}`. */
const TEMPLATE_PARAMETER = /[?&]([\w.-]+)=\{(\w+)[^}]*\}(?=&|$)/g;
/** The start of a template up to a path segment with `{hotelCode}`, if no part of the stay comes before it. */
const PATH_TO_HOTEL = /^(\{url\}|\{lang\}|[^?#{])*\{hotelCode\}[^/?#{]*/;

function templateSettings(template: string, pastedUrl: string, locale: Locale, hotelCode = ''): FormatSettings {
  const parameters = [...template.matchAll(TEMPLATE_PARAMETER)].map(([, name, placeholder = '']) => ({
    name,
    placeholder,
  }));
  const findParameter = (wanted: string): string | undefined =>
    parameters.find(({ placeholder }) => placeholder === wanted)?.name;
  const searchParameters = parameters
    .filter(({ placeholder }) => !['lang', 'hotelCode', 'promo'].includes(placeholder))
    .map(({ name }) => name);
  const url = withoutSearch(pastedUrl, searchParameters);
  const encodedCode = encodeURIComponent(hotelCode);
  const fill = (text: string): string =>
    text
      // A replacement function keeps a "$" in the URL from being read as a pattern.
      .replaceAll('{url}', () => url.replace(/\/$/, ''))
      .replaceAll('{lang}', locale)
      .replaceAll('{hotelCode}', encodedCode);

  // A guest without dates goes to the start page, which gets the hotel's, promotion and room codes as the template does.
  const pathToHotel = PATH_TO_HOTEL.exec(template)?.[0];
  const startUrl = pathToHotel && !url.includes(encodedCode) ? fill(pathToHotel) : url;
  return {
    format: 'template',
    url: withQueries(startUrl, encodeParameter(findParameter('hotelCode'), hotelCode)),
    template: fill(template),
    promoParameter: findParameter('promo'),
    asksForPromo: !template.includes('{promo}'),
    roomParameter: findParameter('roomCode'),
    takesRoomCodes: template.includes('{roomCode}'),
  };
}

export function getFormatSettings(booking: Booking, locale: Locale, currency: string): FormatSettings {
  const url = (typeof booking.url === 'object' ? booking.url[locale] : booking.url)?.replaceAll('{lang}', locale);
  if (!url) return { ...querySettings(booking, pageHref(locale, 'bookingNotice')), isNoticePage: true };

  const { format, hotelCode, hotelSlug, template } = booking;
  const engineName = resolveEngine(booking, url);
  if (engineName) return namedEngineSettings(engineName, booking, url, getPageSettings(locale, currency));
  if (format === 'path' && hotelSlug) return pathSettings(hotelSlug, url);
  if (format === 'template' && template) return templateSettings(template, url, locale, hotelCode);
  return querySettings(booking, url);
}
