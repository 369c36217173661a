import { scratchSite } from '@/e2e/support/scratch-site';
import { INTERFACE } from '@/i18n/interface';
import { listLeaves } from '@/lib/model/values';
import { withRequestMessages } from './request-messages';
import { getTranslator } from './translator';

const textsOf = (language: string) =>
  new Map(listLeaves(INTERFACE[language]).map(({ path, value }) => [path.join('.'), value as string]));

/** The messages of the pages that sell a stay. */
const SELLING = /^(meta\.default|navigation|footer|rooms|compare|booking|fit|findRoom|offers)\./;
/** A form shows "Request this stay" in place of these. */
const NOT_SHOWN = ['booking.check', 'booking.offer.bookWithout'];

test.each([
  ['en', /\bbook|checkout now|reservation|availability/i],
  ['de', /buchen|buchung|buchbar bis|reservierung|verfügbarkeit/i],
  ['tr', /rezervasyon|ayırt|müsaitlik sorgula/i],
  ['ru', /бронир|наличи/i],
])('in %s no word promises a booking', (language, promise) => {
  const texts = [...withRequestMessages(textsOf(language), new Set())];
  const shown = texts.filter(([key]) => SELLING.test(key) && !NOT_SHOWN.includes(key));
  expect(shown.filter(([, text]) => promise.test(text))).toEqual([]);
  expect(texts).toHaveLength(textsOf(language).size);
});

test('a hotel’s own word stays, unless it has written one for requests too', () => {
  const texts = new Map([
    ['navigation.book', 'Stay with us'],
    ['byRequest.navigation.book', 'Ask us'],
  ]);
  expect(withRequestMessages(texts, new Set(['navigation.book'])).get('navigation.book')).toBe('Stay with us');
  expect(withRequestMessages(texts, new Set(texts.keys())).get('navigation.book')).toBe('Ask us');
});

test('the format "request" brings these words to the site', () => {
  const site = scratchSite();
  try {
    expect(getTranslator('de')('navigation.book')).toBe('Jetzt buchen');
    site.set('content/booking.json', 'format', 'request');
    expect(getTranslator('de')('navigation.book')).toBe('Jetzt anfragen');
  } finally {
    site.discard();
  }
});
