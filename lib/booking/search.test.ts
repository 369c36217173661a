import fc from 'fast-check';
import { anySearch, FAMILY, SEEDED, TODAY } from '@/e2e/support/searches';
import { mergeSearch, replaceSearch } from './search-query';
import { formatDay, formatStay } from './format-dates';
import { addDays } from '@/lib/format/days';
import { isComplete, countNights, parseSearch, searchQuery, type Search } from './search';

const DEFAULTS = { checkin: TODAY, checkout: '2027-01-15', rooms: 1, adults: 1, children: [], promo: '' };
const STAY_PARAMETERS = ['checkin', 'checkout', 'rooms', 'adults', 'children'];
const parse = (query: string) => parseSearch(new URLSearchParams(query), TODAY);

function expectUsable(search: Search) {
  expect(search.checkin >= TODAY && search.checkout > search.checkin).toBe(true);
  expect(Number.isInteger(countNights(search))).toBe(true);
  expect(search.rooms >= 1 && search.rooms <= search.adults && search.adults <= 99).toBe(true);
  expect(search.children.length).toBeLessThanOrEqual(99);
  expect(search.children.every((age) => age === null || (Number.isInteger(age) && age >= 0 && age <= 17))).toBe(true);
  expect(parse(searchQuery(search))).toEqual({ ...search, grownUp: undefined });
}

describe('reading a search', () => {
  test('starts today, for five nights, one room and one adult', () => {
    expect(parse('')).toEqual({ ...DEFAULTS, defaultDates: true, defaultParty: true });
  });

  test('is written as a link that people can read', () => {
    expect(searchQuery(FAMILY)).toBe('checkin=2027-01-14&checkout=2027-01-19&rooms=1&adults=2&children=4,13');
  });

  test.each([
    'checkin=2027-01-05&checkout=2027-01-10',
    'checkin=2027-02-30&checkout=2027-03-09',
    'checkin=14.01.2027',
    'checkin=9999-12-31',
    'adults=0&rooms=0',
    'adults=100&rooms=-1',
    'adults=2.5&rooms=1e1',
    `children=${'4,'.repeat(5000)}4`,
    `promo=${'A'.repeat(65)}`,
    'promo=A%0AB',
    '%%%&=&__proto__=1',
  ])('falls back to the defaults for a stale or garbled query (%#)', (query) => {
    expect(parse(query)).toMatchObject({ ...DEFAULTS, defaultDates: true });
  });

  test('keeps the sound parts of a query', () => {
    expect(parse('checkin=2020-01-01&adults=2&children=4,13')).toMatchObject({
      ...DEFAULTS,
      adults: 2,
      children: [4, 13],
    });
    expect(parse('checkin=2027-02-01&checkout=2027-02-01').checkout).toBe('2027-02-06');
    expect(parse('rooms=5&adults=3').rooms).toBe(3);
  });

  test('moves only a check-in that has passed', () => {
    expect(parse('checkin=2027-01-09&checkout=2027-01-19')).toMatchObject({ checkin: TODAY, checkout: '2027-01-19' });
  });

  test('keeps the children beside an age that is none, and takes a grown one as an adult', () => {
    expect(parse('children=4,,5').children).toEqual([4, 5]);
    expect(parse('adults=2&children=4,18')).toMatchObject({ adults: 3, children: [4], grownUp: [18] });
  });

  test('keeps a child whose age is still to be chosen', () => {
    const search = parse(searchQuery({ ...FAMILY, children: [0, null] }));
    expect([search.children, isComplete(search)]).toEqual([[0, null], false]);
  });

  test('reads back every search that it wrote', () => {
    fc.assert(
      fc.property(anySearch, (search) => expect(parse(searchQuery(search))).toEqual(search)),
      SEEDED,
    );
  });

  test('makes a usable search of any query', () => {
    const date = fc.tuple(fc.constantFrom('2026', '2027', '2999', '0000'), fc.nat(13), fc.nat(32));
    const value = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.integer({ min: -5, max: 120 }).map(String),
      fc.array(fc.nat(20)).map(String),
      date.map((parts) => parts.map((part) => String(part).padStart(2, '0')).join('-')),
    );
    const query = fc.array(fc.tuple(fc.constantFrom(...STAY_PARAMETERS, 'promo'), value));
    fc.assert(
      fc.property(query, (pairs) => expectUsable(parseSearch(new URLSearchParams(pairs), TODAY))),
      SEEDED,
    );
  });
});

describe('counting days', () => {
  test('counts days across New Year, a leap day and a clock change', () => {
    expect(['2026-12-29', '2028-02-26', '2027-03-12'].map((day) => addDays(day, 5))).toEqual([
      '2027-01-03',
      '2028-03-02',
      '2027-03-17',
    ]);
  });
});

describe('carrying a search', () => {
  test.each([
    ['adults=2&promo=A', '', 'adults=2&promo=A'],
    ['adults=2&children=4&promo=A', '?adults=3', 'adults=3&promo=A'],
    ['adults=2&promo=A', '?promo=B&utm_source=x', 'adults=2&promo=B&utm_source=x'],
    ['utm_source=x&gclid=1&room=a', '?fbclid=2&q=3', 'room=a&fbclid=2'],
    ['checkin=1&checkout=2&adults=2', '?checkin=3', 'checkin=3&adults=2'],
    ['', `?adults=2&gclid=${'a'.repeat(4000)}`, 'adults=2'],
    ['adults=2&promo=A', '?promo=', 'adults=2'],
    ['{"rubbish":[', '', ''],
  ])('%s, then another address (%#)', (remembered, address, carried) => {
    expect(mergeSearch(remembered, address)).toBe(carried);
  });

  test('leaves an address’s other parameters as they are', () => {
    expect(replaceSearch('?q=a%20b&adults=1&gclid=1', 'adults=2')).toBe('q=a%20b&adults=2');
  });
});

describe('days in words', () => {
  test.each([
    ['tr', '14 Ocak', '14–19 Ocak'],
    ['en', '14 January', '14–19 January'],
    ['de', '14. Januar', '14.–19. Januar'],
    ['ru', '14 января', '14–19 января'],
  ] as const)('%s', (locale, day, stay) => {
    expect([formatDay(locale, FAMILY.checkin, TODAY), formatStay(locale, FAMILY, TODAY)]).toEqual([day, stay]);
  });

  test('names both months of a stay, and the year of a far day', () => {
    expect(formatStay('en', { ...FAMILY, checkout: '2027-02-02' }, TODAY)).toBe('14 Jan – 2 Feb');
    expect(formatDay('en', '2028-01-14', TODAY)).toBe('14 Jan 2028');
  });
});
