import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { anySearch, FAMILY, SEEDED } from '@/e2e/support/searches';
import { bookingContent } from '@/lib/model/content-types/booking';
import { buildEngine } from './engine';
import { bookingLink, carries, plainForm, startLink } from './link';

const url = 'https://booking.example/{lang}';
const engine = (file: object, locale = 'en') =>
  buildEngine(bookingContent.schema.parse(file), locale, {
    childMaxAge: 11,
    currency: 'EUR',
    roomCodes: { suite: 'JS&1' },
  });
const link = (file: object, search = FAMILY) => bookingLink(engine(file).handoff, search);
const young = (ages: (number | null)[]) => ages.filter((age) => Number(age) <= 11);

const QUERY = { url, hotelCode: '1234' };
const PATH = { url, format: 'path', hotelSlug: 'my-hotel' };
const TEMPLATE = {
  url,
  format: 'template',
  template: '{url}/s?a={adults}&c={children}&y={childAges}&r={rooms}&p={promo}',
};

test('each example of the hotel’s guide gives the URL printed under it', () => {
  const examples = [
    ...readFileSync('docs/hotel/booking.md', 'utf8').matchAll(/```json\n([^`]+)```\s+```text\n(.+)\n/g),
  ];
  expect(examples).toHaveLength(4);
  for (const [, file = '', address] of examples) expect(link(JSON.parse(file))).toBe(address);
});

describe('the query format', () => {
  test('sends every guest once, real ages, and the promotion code as text', () => {
    const sent = fc.property(anySearch, (search) => {
      const ages = young(search.children);
      expect([...new URL(link(QUERY, search)).searchParams]).toEqual([
        ['hotelCode', '1234'],
        ['checkinDate', search.checkin],
        ['checkoutDate', search.checkout],
        ['Adult', `${search.adults + search.children.length - ages.length}`],
        ['Child', `${ages.length}`],
        ...ages.map((age, index) => [`childAges${index + 1}`, `${age}`]),
        ['PromotionCode', search.promo],
      ]);
    });
    fc.assert(sent, SEEDED);
  });

  test('sends the rooms only under a name that the hotel gives', () => {
    const named = { ...QUERY, roomsParameter: 'Rooms' };
    expect(link(named, { ...FAMILY, rooms: 2 })).toMatch(/&Rooms=2$/);
    expect([QUERY, named, PATH, TEMPLATE].map((file) => carries(engine(file).handoff, FAMILY).rooms)).toEqual([
      false,
      true,
      true,
      true,
    ]);
  });

  test('keeps the address’s own query and hash, also without scripts', () => {
    const file = { ...QUERY, url: 'https://booking.example/?lang={lang}&Adult=9#top' };
    expect(link(file)).toMatch(/^https:\/\/booking\.example\/\?lang=en&hotelCode=1234&.*Adult=3.*#top$/);
    expect(plainForm(engine(file).handoff)).toEqual({
      action: 'https://booking.example/#top',
      fixed: [
        ['lang', 'en'],
        ['hotelCode', '1234'],
      ],
    });
  });
});

describe('the path format', () => {
  test('keeps every child', () => {
    const sent = fc.property(anySearch, (search) => {
      const [checkin, checkout, guests = '', rooms] = new URL(link(PATH, search)).pathname.split('/').slice(3);
      const [adults = 0, count = 0, ...ages] = guests.split('-').map(Number);
      expect([checkin, checkout, Number(rooms), ages]).toEqual([
        search.checkin,
        search.checkout,
        search.rooms,
        young(search.children),
      ]);
      expect([adults + count, count]).toEqual([search.adults + search.children.length, ages.length]);
    });
    fc.assert(sent, SEEDED);
  });

  test('writes adults alone as one number, after any form of address', () => {
    const couple = { ...FAMILY, children: [] };
    expect(link({ ...PATH, url: 'https://booking.example/?l=en' }, couple)).toBe(
      'https://booking.example/my-hotel/2027-01-14/2027-01-19/2/1/?l=en',
    );
  });
});

test('a template takes a guest’s text as one value', () => {
  const sent = fc.property(anySearch, (search) => {
    const ages = young(search.children);
    expect(Object.fromEntries(new URL(link(TEMPLATE, search)).searchParams)).toEqual({
      a: `${search.adults + search.children.length - ages.length}`,
      c: `${ages.length}`,
      y: ages.join(','),
      r: `${search.rooms}`,
      p: search.promo,
    });
  });
  fc.assert(sent, SEEDED);
});

describe('the engine', () => {
  test('takes the language from a placeholder or from an address for each', () => {
    expect(engine(QUERY, 'ru')).toMatchObject({
      connected: true,
      startUrl: 'https://booking.example/ru?hotelCode=1234',
    });
    expect(engine({ url: { en: 'https://en.example', de: 'https://de.example' } }, 'de').startUrl).toBe(
      'https://de.example',
    );
  });

  test('is the notice page in every format until it has an address', () => {
    for (const file of [QUERY, PATH, TEMPLATE]) {
      expect(engine({ ...file, url: undefined })).toMatchObject({
        connected: false,
        handoff: { url: expect.stringMatching(/^\/en\/booking_notice(\?hotelCode=1234)?$/) },
      });
      expect(link({ ...file, url: undefined })).toMatch(/^\/en\/booking_notice\?.*Adult=3.*children=4,13$/);
    }
  });
});

test.each([
  [QUERY, 'https://booking.example/en?hotelCode=1234'],
  [PATH, 'https://booking.example/en/my-hotel/'],
  [TEMPLATE, 'https://booking.example/en'],
  [{ ...TEMPLATE, hotelCode: 'H7', template: '{url}/s?in={checkin}&h={hotelCode}' }, 'https://booking.example/en?h=H7'],
  [{ ...TEMPLATE, hotelCode: 'H7', template: '{url}/h/{hotelCode}/{checkin}' }, 'https://booking.example/en/h/H7'],
])('without dates, %j names the hotel', (file, start) => expect(startLink(engine(file).handoff)).toBe(start));

test('an address of a known engine gets that engine’s links, unless the hotel has chosen a format', () => {
  const synxis = 'https://be.synxis.com/?hotel=99999';
  expect(link({ url: synxis, hotelCode: 'SAMPLE' })).toBe(link({ url: synxis, engine: 'synxis' }));
  expect(link({ url: synxis })).toContain('arrive=2027-01-14');
  expect(link({ url: synxis, format: 'template', template: '{url}' })).toBe(synxis);
});

test.each([
  [{}, '/?id=7&checkinDate=2026-05-01&checkoutDate=2026-05-03&Adult=4&Child=3&childAges3=8&gclid=1', '/?id=7'],
  [{ roomsParameter: 'z', roomParameter: 'Type' }, '/?z=3&Type=A&id=7&utm_source=site', '/?id=7&utm_source=site'],
  [{}, '/?von=01.05.2026&nights=2&num_adults=2&id=7#/rooms?check_in=2026-05-01', '/?id=7#/rooms'],
  [{ format: 'path', hotelSlug: 'inn' }, '/en/inn/2026-05-01/2026-05-03/4/1/', '/en/inn/'],
  [{ format: 'template', template: '{url}&erw={adults}' }, '/s?id=7&erw=4&an=2026-05-01', '/s?id=7'],
])('with %j, the search in a pasted %s is never sent', (file, pasted, clean) => {
  const [stale, fresh] = [pasted, clean].map((path) => ({ ...file, url: `https://booking.example${path}` }));
  expect(engine(stale).handoff.url).toBe(fresh.url);
  expect(link(stale)).toBe(link(fresh));
});

describe('a campaign', () => {
  const campaign = { utm_source: 'a b&Adult=9#', gclid: 'X' };
  const sent = 'utm_source=a%20b%26Adult%3D9%23&gclid=X';

  test('is all that it adds to a link, in every format', () => {
    for (const file of [QUERY, PATH, TEMPLATE, { engine: 'exely', url }]) {
      const bare = link(file);
      expect(link(file, { ...FAMILY, campaign })).toBe(`${bare}${bare.includes('?') ? '&' : '?'}${sent}`);
      const start = startLink(engine(file).handoff);
      expect(startLink(engine(file).handoff, { campaign })).toBe(`${start}${start.includes('?') ? '&' : '?'}${sent}`);
    }
  });

  test('stands before the hash, and in place of the address’s own', () => {
    const { handoff } = engine({ url: 'https://booking.example/?utm_source=site&h=1#top' });
    expect(startLink(handoff, { campaign })).toBe(`https://booking.example/?h=1&${sent}#top`);
  });
});

describe('a code and a room', () => {
  const CODED_QUERY = { ...QUERY, roomParameter: 'Type' };
  const CODED_TEMPLATE = { ...TEMPLATE, template: `${TEMPLATE.template}&t={roomCode}` };

  test.each([
    [QUERY, '?hotelCode=1234&PromotionCode=SNOW', true, false],
    [CODED_QUERY, '?hotelCode=1234&PromotionCode=SNOW&Type=JS%261', true, true],
    [PATH, '/my-hotel/', false, false],
    [{ ...TEMPLATE, template: '{url}/{checkin}' }, '', false, false],
    [CODED_TEMPLATE, '?p=SNOW&t=JS%261', true, true],
  ])('go to the start page of %j where it has a place for them', (file, query, promo, room) => {
    const { handoff } = engine(file);
    expect(startLink(handoff, { promo: 'SNOW', room: 'suite' })).toBe(`https://booking.example/en${query}`);
    expect(carries(handoff, { ...FAMILY, room: 'suite' })).toMatchObject({ promo, room });
  });

  test('go with a search too', () => {
    const search = { ...FAMILY, room: 'suite' };
    expect(link(QUERY, search)).toBe(link(QUERY));
    expect(link(CODED_QUERY, search)).toBe(`${link(QUERY)}&Type=JS%261`);
    expect(link(CODED_TEMPLATE, search)).toBe(`${link(TEMPLATE)}&t=JS%261`);
  });
});

test('booking by request leads to the contact form, with all of the search', () => {
  const { connected, handoff } = engine({ format: 'request' }, 'de');
  const extras = { promo: 'SNOW', room: 'suite', campaign: { gclid: 'X' } };
  const read = (address) => {
    const { pathname, searchParams, hash } = new URL(address, 'https://hotel.example');
    return { place: pathname + hash, ...Object.fromEntries(searchParams) };
  };
  const always = { place: '/de/contact#form', request: 'stay', promo: 'SNOW', room: 'suite', gclid: 'X' };
  expect(connected).toBe(true);
  expect(read(startLink(handoff, extras))).toEqual(always);
  expect(read(bookingLink(handoff, { ...FAMILY, ...extras }))).toMatchObject({
    ...always,
    checkin: '2027-01-14',
    children: '4,13',
  });
});

test('the local notice learns the room from a button without dates, and an engine does not', () => {
  const start = (file) => startLink(engine({ format: 'query', ...file }).handoff, { room: 'suite' });
  expect(start({})).toBe('/en/booking_notice?room=suite');
  expect(start({ url: 'https://engine.example/' })).toBe('https://engine.example/');
});
