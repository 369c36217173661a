import { OFFER_SETUP, WEEK } from '@/e2e/support/offer-setup';
import { getTranslator } from '@/lib/messages/translator';
import { formatOfferRestriction } from './format-offer';
import { formatDateRestriction } from './format-date-restriction';

const wordsIn = (locale: string) => (key: string, values?: object) => getTranslator(locale)(`booking.${key}`, values);
const plain = (text: string) => text.replaceAll('\u00a0', ' ');
const MARCH = { reason: 'outsideOffer', from: '2027-03-01', until: '2027-04-04' };

test.each([
  [MARCH, 'This offer is for stays between 1 March and 4 April 2027.'],
  [{ reason: 'closed', from: '2026-11-01', to: '2027-11-30' }, '1 November 2026 – 30 November 2027.'],
  [{ reason: 'offerEndsSoon', nights: 3, until: '2027-04-04' }, 'The offer ends on 4 April 2027,'],
  [{ reason: 'closesSoon', nights: 3, from: '2027-04-15' }, 'We close on 15 April 2027,'],
])('a reason that stands alone names its subject and its year (%#)', (restriction, text) => {
  expect(formatDateRestriction(wordsIn('en'), 'en', restriction)).toContain(text);
});

test.each([
  ['de', { reason: 'dates', dateRestriction: MARCH }, 'Es gilt für Aufenthalte vom 1. März bis 4. April 2027.'],
  ['ru', { reason: 'dates', dateRestriction: MARCH }, 'Она рассчитана на проживание с 1 марта по 4 апреля 2027.'],
  ['tr', { reason: 'dates', dateRestriction: MARCH }, '1 Mart – 4 Nisan 2027 arasındaki konaklamalar içindir.'],
  ['en', { reason: 'notYet', from: '2027-01-11' }, 'It opens on 11 January 2027.'],
])(
  'a reason after the offer’s name gives the year, and does not name the offer again, in %s',
  (locale, restriction, text) => {
    expect(plain(formatOfferRestriction(wordsIn(locale), { ...OFFER_SETUP, locale }, WEEK, restriction))).toBe(text);
  },
);
