import { isValidIBAN } from 'ibantools';
import * as z from 'zod';
import { isSampleUrl, isSampleChat } from '../urls';
import {
  clockTime,
  contentObject,
  count,
  currency,
  email,
  language,
  latitude,
  longitude,
  phone,
  rule,
  sample,
  text,
  trimmedString,
  webUrl,
} from '../fields';
import { defineContentType, type Content } from '../content-type';

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}

const iban = text.refine((written) => isValidIBAN(written.replace(/[\s\p{Cf}-]/gu, '').toUpperCase()), rule('iban'));
const telegram = trimmedString
  .overwrite((account) => account.replace(/^(?:(?:https?:\/\/)?t\.me\/)?(?=[a-z])/i, '@'))
  .refine((account) => /^@[a-z]\w{3,31}$/i.test(account) || phone.safeParse(account).success, rule('telegram'));
const namedLink = z.strictObject({ name: text, url: webUrl });
const age = z.int().min(0).max(17);

export const hotelSchema = contentObject({
  name: text,
  legalName: text.optional().describe('The company’s registered name, for the legal notice and for {legalName}.'),
  contact: z.strictObject({
    sample,
    phone,
    email,
    website: webUrl.optional(),
    whatsapp: phone.optional(),
    telegram: telegram.optional().describe('A name such as "@hotel", or a phone number.'),
    otherPhones: z.array(phone).default([]).describe('Further official numbers, for the fraud notice.'),
    otherEmails: z.array(email).default([]),
    otherWebsites: z.array(webUrl).default([]),
    ibans: z.array(iban).default([]).describe('The accounts that guests may pay into, for the fraud check.'),
  }),
  address: z
    .strictObject({
      sample,
      street: text,
      district: text.optional(),
      postalCode: text.optional(),
      town: text,
      country: trimmedString.regex(/^[A-Z]{2}$/, rule('country')).meta({ field: 'country' }),
      latitude: latitude.optional().describe('The site shows a map if this and the longitude are given.'),
      longitude: longitude.optional(),
    })
    .refine((address) => (address.latitude === undefined) === (address.longitude === undefined), rule('position')),
  timeZone: trimmedString.refine(isTimeZone, rule('timeZone')).meta({ field: 'timeZone' }),
  currency,
  currencies: z.record(language, currency).default({}).describe('The currency that a language shows: { "de": "EUR" }.'),
  stars: z.int().min(1).max(5).optional().describe('The hotel’s official star category.'),
  superior: z.boolean().optional().describe('The category has the addition "Superior".'),
  roomCount: count.optional(),
  checkIn: clockTime.optional(),
  checkOut: clockTime.optional(),
  childMaxAge: age.default(17).describe('An older child counts as an adult.'),
  kidsClub: z.strictObject({ fromAge: age, toAge: age }).optional(),
  rating: z
    .strictObject({
      sample,
      value: z.number(),
      best: z.number(),
      worst: z.number(),
      ratings: count,
      reviews: count,
      source: text.optional().describe('Who collected the ratings, such as "HolidayCheck".'),
      url: webUrl.optional().describe('Where guests can read them.'),
    })
    .refine(({ value, best, worst }) => value >= worst && value <= best, rule('rating'))
    .optional(),
  liveCamera: webUrl.optional(),
  social: z.array(namedLink).default([]),
  sisterHotels: z.array(namedLink).default([]),
});

export type Hotel = z.infer<typeof hotelSchema>;

function hasSampleLinks(content: Content): boolean {
  const { contact, liveCamera, social = [], sisterHotels = [] } = content.find(hotelContent) ?? {};
  const urls = [liveCamera, ...[...social, ...sisterHotels].map((link) => link.url)];
  return (
    [contact?.whatsapp, contact?.telegram].some(isSampleChat) ||
    urls.some((url) => url !== undefined && isSampleUrl(url))
  );
}

/** The hotel's own website. It is undefined if `contact.website` is only a page on another site, such as a chain's. */
export function ownWebsite({ find, languages }: Content): string | undefined {
  const website = find(hotelContent)?.contact.website;
  const path = website && new URL(website).pathname.replace(/^\/|\/$/g, '');
  return !path || languages.includes(path) ? website : undefined;
}

export const hotelContent = defineContentType({
  name: 'hotel',
  file: 'hotel.json',
  whenMissing: 'error',
  schema: hotelSchema,
  pages: {
    contact: { path: 'contact' },
    officialChannels: { path: 'official_channels' },
    linkNotice: { path: 'link_notice', noindex: true, when: hasSampleLinks },
  },
  copy: ['contact.text'],
});
