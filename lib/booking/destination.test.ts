import { SETUP, TODAY } from '@/e2e/support/searches';
import { bookingDestination, requestDestination } from './destination';
import { parseSearch } from './search';

const read = (query: string) => parseSearch(new URLSearchParams(query), TODAY);
const hrefFor = (query: string, setup = SETUP) => bookingDestination(setup, read(query)).href;

test('a button opens the start page until there is a search, and then carries it', () => {
  expect(hrefFor('')).toBe(SETUP.handoff.url);
  expect(hrefFor('promo=A&gclid=1')).toBe(`${SETUP.handoff.url}?hotelCode=1&PromotionCode=A&gclid=1`);
  expect(hrefFor('adults=2')).toContain(`checkinDate=${TODAY}&checkoutDate=2027-01-15&Adult=2`);
  expect(bookingDestination(SETUP, read(''), { showsDates: true }).href).toContain(`checkinDate=${TODAY}`);
});

test('a missing age or a closed day leads back to a form, with the search', () => {
  expect(hrefFor('children=x')).toBe('/en/find_room?rooms=1&adults=1&children=x#guests');
  const closed = { ...SETUP, rules: { closed: [{ from: '2027-02-02', to: '2027-02-03' }] } };
  expect(bookingDestination(closed, read('checkin=2027-02-01'))).toEqual({
    href: '/en/find_room?checkin=2027-02-01&checkout=2027-02-06#guests',
    newTab: false,
  });
});

test('a request for a room asks for as many as the party needs, and for no default dates', () => {
  expect(requestDestination(SETUP, read('adults=3'), 'double')).toBe(
    '/en/contact?request=stay&rooms=2&adults=3&room=double#form',
  );
});

test('a hotel that books by request gets the request in the same tab, even with an age missing', () => {
  const handoff = { format: 'request', url: '/en/contact', locale: 'en', childMaxAge: 11 } as const;
  expect(bookingDestination({ ...SETUP, handoff }, read('children=x&utm_source=a'))).toEqual({
    href: '/en/contact?request=stay&rooms=1&adults=1&children=x&utm_source=a#form',
    newTab: false,
  });
});
