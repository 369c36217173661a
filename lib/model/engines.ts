/** The page's language, as `de` and as `de-DE`, and the hotel's currency. */
export interface PageSettings {
  language: string;
  locale: string;
  currency: string;
}

/**
 * How to recognise a booking engine and reach its start page. lib/booking/engines/named-engines.ts adds the stay.
 * Only parameters that some source shows belong here: docs/hotel/booking.md lists the sources.
 */
export interface EngineDefinition {
  label: string;
  /** Matches the host, path and query of this engine's URLs. */
  urlPattern: RegExp;
  /** What a URL must contain to identify a hotel, with an example for the error message. */
  hotelId?: { pattern: RegExp; example: string };
  /** The query that every link has. */
  settingsQuery?: (page: PageSettings) => string;
  /** Adjusts the path of the hotel's URL, usually to the page's language. */
  startPath?: (path: string, page: PageSettings) => string;
  /** The parameters to remove from a URL that the hotel copied during a search. */
  searchParameters: RegExp;
  promoParameter?: string;
  /** Sources disagree on `promoParameter`, so the guest is told to check the code at the engine. */
  isPromoUnsure?: boolean;
  roomParameter?: string;
  /** A query that is sent together with a room's code. */
  queryWithRoom?: string;
}

function bookingComLanguage(language: string): string {
  return language === 'en' ? 'en-gb' : language;
}

const definitions = {
  exely: {
    label: 'Exely (TravelLine)',
    urlPattern: /exely\.|travelline\.|[?&](children-age|access-code|promo-code-plain|be-room|room-type|tl-\w+)=/,
    searchParameters: /^(date|nights|adults|children|children-age|room-type|be-room)$/i,
    promoParameter: 'access-code',
    isPromoUnsure: true,
    roomParameter: 'room-type',
  },
  rezervasyonal: {
    label: 'Rezervasyonal',
    urlPattern: /^[^/]*\brezervasyonal\.com\//,
    settingsQuery: ({ language, currency }) => `language=${language}&currency=${currency}`,
    searchParameters: /^(Checkin|Checkout|Adult|child|ChildAges)$/i,
  },
  hotelrunner: {
    label: 'HotelRunner',
    urlPattern: /^[^/]*\bhotelrunner\.com\/|\/bv3\//,
    startPath: (path) => path.replace(/^\/(bv3\b.*)?$/, '/bv3/search'),
    settingsQuery: ({ language, locale, currency }) =>
      `locale=${['tr', 'ru'].includes(language) ? language : locale}&currency=${currency}`,
    searchParameters: /^search$/i,
  },
  synxis: {
    label: 'SynXis',
    urlPattern: /^[^/]*\bsynxis\.com\/|[?&]level=hotel\b/,
    hotelId: { pattern: /[?&]hotel=[^&]/i, example: 'https://be.synxis.com/?hotel=99999&chain=88888' },
    settingsQuery: ({ locale, currency }) => `level=hotel&locale=${locale}&currency=${currency}`,
    searchParameters: /^(arrive|depart|rooms|adult|child|childages|room)$/i,
    promoParameter: 'promo',
    roomParameter: 'room',
  },
  'simple-booking': {
    label: 'Simple Booking',
    urlPattern: /^[^/]*\bsimplebooking\.\w+\/|\/ibe2\/hotel\//,
    hotelId: { pattern: /\/hotel\/\w/, example: 'https://www.simplebooking.it/ibe2/hotel/99999' },
    settingsQuery: ({ language, currency }) => `lang=${language.toUpperCase()}&cur=${currency}`,
    searchParameters: /^(in|out|guests)$/i,
    promoParameter: 'coupon',
  },
  seekda: {
    label: 'Seekda',
    urlPattern: /^[^/]*\b(officialbookings|seekda)\.com\/|[?&]skd-/,
    settingsQuery: ({ language, currency }) => `skd-language-code=${language}&skd-currency-code=${currency}`,
    searchParameters: /^(skd-(checkin|checkout|total-rooms|room-view)|(adult|child)_room\d+(_age\d+)?)$/i,
    promoParameter: 'skd-promotion-code',
    isPromoUnsure: true,
    roomParameter: 'skd-room-view',
  },
  mews: {
    label: 'Mews',
    urlPattern: /^[^/]*\bmews\.(com|li)\//,
    hotelId: { pattern: /\/distributor\/\w/, example: 'https://app.mews.com/distributor/<configuration id>' },
    settingsQuery: ({ locale, currency }) => `language=${locale}&currency=${currency}`,
    searchParameters: /^mews(Start|End|Route|AdultCount|ChildCount|Room)$/i,
    promoParameter: 'mewsVoucherCode',
    roomParameter: 'mewsRoom',
    queryWithRoom: 'mewsRoute=rates',
  },
  siteminder: {
    label: 'SiteMinder',
    urlPattern: /^[^/]*\b(direct-book|thebookingbutton)\.com\//,
    hotelId: { pattern: /\/properties\/\w/, example: 'https://direct-book.com/properties/myhotel' },
    settingsQuery: ({ language, currency }) => `locale=${language}&currency=${currency}`,
    searchParameters: /^(checkInDate|checkOutDate|items\[.*)$/i,
    promoParameter: 'promocode',
  },
  cloudbeds: {
    label: 'Cloudbeds',
    urlPattern: /^[^/]*\bcloudbeds\.com\//,
    hotelId: { pattern: /\/reservation\/\w/, example: 'https://hotels.cloudbeds.com/en/reservation/Ab12Cd' },
    // Cloudbeds answers 404 for a language that it lacks, so other languages keep the one in the hotel's URL.
    startPath: (path, { language }) =>
      ['en', 'es', 'de'].includes(language)
        ? path.replace(/^(\/[\w-]+)?\/reservation\//, `/${language}/reservation/`)
        : path,
    settingsQuery: ({ currency }) => `currency=${currency.toLowerCase()}`,
    searchParameters: /^(checkin|checkout|adults|kids|children)$/i,
    promoParameter: 'promo',
    isPromoUnsure: true,
  },
  'booking-com': {
    label: 'Booking.com',
    urlPattern: /^([^/]+\.)?booking\.com\//,
    hotelId: { pattern: /\/hotel\/\w+\/\w/, example: 'https://www.booking.com/hotel/at/my-hotel.html' },
    startPath: (path, { language }) =>
      path.replace(/(\.[a-z]{2}(-[a-z]{2})?)?\.html$/, `.${bookingComLanguage(language)}.html`),
    settingsQuery: ({ language, currency }) => `lang=${bookingComLanguage(language)}&selected_currency=${currency}`,
    // Every parameter but `aid` and `label`, which identify an affiliate.
    searchParameters: /^(?!(aid|label)$)/,
  },
} satisfies Record<string, EngineDefinition>;

export type EngineName = keyof typeof definitions;
export const ENGINES: Record<EngineName, EngineDefinition> = definitions;
export const ENGINE_NAMES = Object.keys(definitions) as EngineName[];

/** The engine to which a URL seems to belong. */
export function recogniseEngine(url: string): EngineName | undefined {
  const { host, pathname, search } = new URL(url);
  return ENGINE_NAMES.find((name) => ENGINES[name].urlPattern.test(host + pathname + search));
}

/** The engine that the hotel names, or else the one recognised from its URL, unless the hotel has chosen a format. */
export function resolveEngine(booking: { engine?: EngineName; format: string }, url: string): EngineName | undefined {
  return booking.engine ?? (booking.format === 'query' ? recogniseEngine(url) : undefined);
}
