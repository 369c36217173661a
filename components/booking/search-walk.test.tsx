/** @jest-environment jsdom */
import { TextDecoder } from 'node:util';
import { act, cleanup, fireEvent, render } from '@testing-library/react';
import fc from 'fast-check';
import { NextIntlClientProvider } from 'next-intl';
import { BookingLink } from '@/components/stay-search/booking-link';
import { syncSavedSearch } from '@/components/stay-search/saved-search';
import { addSearchToLinks } from '@/components/stay-search/search-links';
import { SearchProvider } from '@/components/stay-search/search-provider';
import { useSearch } from '@/components/stay-search/use-search';
import { OFFER_SETUP } from '@/e2e/support/offer-setup';
import { SEEDED, TODAY } from '@/e2e/support/searches';
import { addDays, daysBetween } from '@/lib/format/days';
import { loadMessages } from '@/lib/messages/catalogue';
import { OfferSearch } from './offer-search';
import { RequestLink } from './request-link';
import { SearchForm } from './search-form';
import { SearchNotes } from './search-notes';
import { StayDetails } from './stay-details';

jest.mock('./calendar', () => ({ Calendar: () => null }));
Object.assign(globalThis, { TextDecoder });

const MESSAGES = loadMessages('en');

/** The hotel of `OFFER_SETUP`, written out again, so that the walk does not judge the code by itself. */
const ROOMS = {
  double: { name: 'The Double', code: 'DBL', adults: 2, guests: 2 },
  suite: { name: 'The Suite', code: 'STE', adults: 2, guests: 5 },
};
const OFFERS = {
  week: {
    name: 'Quiet week',
    code: 'WEEK27',
    onSale: () => today() <= '2027-01-19',
    covers: ({ checkin, checkout }) =>
      checkin >= '2027-01-13' && checkout <= '2027-01-22' && daysBetween(checkin, checkout) >= 3,
  },
  'suite-days': {
    name: 'Suite days',
    code: 'SUITE27',
    onSale: () => today() <= '2027-01-11',
    covers: ({ room }) => room !== 'double',
  },
};

const all = (selector: string) => [...document.querySelectorAll<HTMLInputElement>(selector)];
const link = (name: string) => document.querySelector(`a.${name}`) as HTMLAnchorElement;
const values = (selector: string) => all(selector).map(({ value }) => value);
const valuesOf = (href: string) => Object.fromEntries(new URL(href).searchParams);
const today = () => new Date().toISOString().slice(0, 10);

let visited: string[];
let sent: string | undefined;
let listening: jest.SpyInstance;
/** What the guest has brought or taken, by the walk's own record. */
let brought: { promo?: string; offer?: string; gclid?: string; room?: string };
const outcomes = new Set<string>();

function leave() {
  cleanup();
  for (const [type, listener, options] of listening.mock.calls) removeEventListener(type, listener, options);
  listening.mockClear();
}

function pageOf(path: string): { room?: string; offer?: string } {
  const [, , list, id] = path.split('/');
  return list === 'offers' ? { offer: id } : { room: id };
}

function Message() {
  const search = useSearch()?.search;
  return <aside>{search && <StayDetails search={search} />}</aside>;
}

/** Loads a page as a browser does: its inline script first, then React. */
function load(href: string, type = 'navigate') {
  leave();
  history.replaceState(null, '', href);
  Object.assign(performance, { getEntriesByType: () => [{ type }] });
  syncSavedSearch();
  addSearchToLinks();
  const page = pageOf(location.pathname);
  render(
    <NextIntlClientProvider locale="en" timeZone="UTC" messages={MESSAGES}>
      <SearchProvider setup={OFFER_SETUP} page={page}>
        {page.offer ? (
          <OfferSearch label="Take" />
        ) : (
          <SearchForm layout="bar" submitLabel="Go">
            <SearchNotes />
          </SearchForm>
        )}
        <BookingLink className="header">Book</BookingLink>
        <RequestLink className="request" />
        <a className="page" href="/de/room?sort=1" />
        <Message />
      </SearchProvider>
    </NextIntlClientProvider>,
  );
}

function shown() {
  const [checkin = '', checkout = ''] = values('[type=date]');
  const [rooms, adults] = values('[inputmode=numeric]');
  const notes = all('form ul, #offer-note').map(({ textContent }) => textContent);
  return { checkin, checkout, rooms, adults, ages: values('select'), notes: notes.join() };
}

function enter(selector: string, index: number, value: unknown) {
  const control = all(selector)[index];
  if (!control) return;
  fireEvent.change(control, { target: { value: `${value}` } });
  fireEvent.blur(control);
}

function visit(href: string, type?: string) {
  visited.push(location.href);
  load(href, type);
  // Reading an offer shows no form, so the guest takes it, or leaves where it has ended.
  const { offer } = pageOf(location.pathname);
  if (!offer) return;
  if (!OFFERS[offer].onSale()) return load('/en');
  const take = all('button').find(({ textContent }) => textContent === 'Take');
  expect(Boolean(take)).toBe(brought.offer !== offer);
  if (!take) return;
  fireEvent.click(take);
  Object.assign(brought, { offer, promo: undefined }, offer === 'suite-days' && { room: 'suite' });
}

/** Goes to another page, which must show the same search unless it is a room's or an offer's, or the dates are old. */
function go(href: string, type?: string) {
  const before = shown();
  const from = location.pathname;
  visit(href, type);
  const isPlain = [from, new URL(href, location.href).pathname].every((path) => path.split('/').length < 4);
  const isSame = isPlain || from === location.pathname;
  if (isSame && before.checkin >= addDays(today(), -1)) expect(shown()).toEqual(before);
}

function advertise(query: typeof brought) {
  Object.assign(brought, { offer: undefined }, query);
  const offer = Object.keys(OFFERS).find((id) => OFFERS[id].code === query.promo);
  if (offer) Object.assign(brought, { offer, promo: undefined });
  visit(`/en?${new URLSearchParams(query)}`);
}

const pressed = (name: string) => (fireEvent.pointerDown(link(name)), link(name).href);
const passMidnight = () => jest.setSystemTime(Date.now() + 86_400_000);

/** Presses the form's button, or the header's link, and gives what reaches the engine. */
function book(control: 'form' | 'header') {
  sent = undefined;
  if (control === 'form') fireEvent.submit(document.forms[0] as HTMLFormElement);
  else fireEvent.click(link('header'));
  brought.room = pageOf(location.pathname).room ?? brought.room;
  return sent && valuesOf(sent);
}

/** What the guest does, with a number from 0 to 17 to do it with. */
const ACTIONS: Record<string, (n: number) => unknown> = {
  checkin: (n) => enter('[type=date]', 0, addDays(today(), n)),
  checkout: (n) => enter('[type=date]', 1, addDays(shown().checkin, (n % 6) + 1)),
  rooms: (n) => enter('[inputmode=numeric]', 0, n % 4),
  adults: (n) => enter('[inputmode=numeric]', 1, n),
  children: (n) => enter('[inputmode=numeric]', 2, n % 3),
  ages: (n) => all('select').forEach((_, child) => enter('select', child, (n + child * 7) % 18)),
  link: () => go(pressed('page')),
  typedAddress: () => go('/en/contact'),
  reload: () => go(location.href, 'reload'),
  back: () => go(visited.pop() ?? location.href, 'back_forward'),
  newTab: () => [pressed('page')].forEach((href) => (sessionStorage.clear(), (visited = []), go(href), visited.pop())),
  shared: () => (sessionStorage.clear(), (visited = []), go(location.href), visited.pop()),
  midnight: () => act(() => (passMidnight(), jest.advanceTimersByTime(30_000))),
  pressAtMidnight: (n) => {
    const before = shown();
    passMidnight();
    const query = book(n % 2 ? 'form' : 'header');
    // With nothing chosen, the header opens the engine's start page.
    if (query?.checkinDate) expect([query.checkinDate, query.checkoutDate]).toEqual([before.checkin, before.checkout]);
    for (const { code } of Object.values(OFFERS)) {
      if (query && before.notes.includes(code)) expect(query.PromotionCode).toBe(code);
    }
  },
  advertisement: (n) => advertise({ promo: `KIŞ&${n}`, gclid: `${n}`, room: 'double' }),
  offerCode: (n) => advertise({ promo: n % 2 ? 'WEEK27' : 'SUITE27' }),
  offerPage: (n) => go(`/en/offers/${n % 2 ? 'week' : 'suite-days'}`),
  roomPage: (n) => go(`/en/room/${n % 2 ? 'double' : 'suite'}`),
};

function expectSentAsShown() {
  const { checkin, checkout, rooms, adults, ages, notes } = shown();
  const page = pageOf(location.pathname);
  const roomId = page.room ?? brought.room;
  const room = ROOMS[roomId];
  const offer = OFFERS[brought.offer];
  const applies = offer?.onSale() && offer.covers({ checkin, checkout, room: roomId });
  const code = applies ? offer.code : (brought.promo ?? '');
  if (offer) outcomes.add(applies ? 'offer applies' : 'offer refused');

  expect(notes).toContain(code);
  if (room && !page.room) expect(notes).toContain(room.name);
  if (offer) expect(notes).toContain(applies ? `Your offer: ${offer.name}` : `“${offer.name}” does not apply`);
  if (offer && !applies) expect(document.body.textContent).not.toContain(offer.code);

  const request = valuesOf(link('request').href);
  expect([request.gclid, request.room]).toEqual([brought.gclid, roomId]);
  expect(request).toEqual({ ...request, ...(request.checkin && { checkin, checkout }) });
  expect(request).toEqual({ ...request, ...(request.adults && { rooms, adults }) });

  const query = book('form');
  const detail = (label: string) => values(`[data-detail="${label}"]`)[0] ?? '';
  expect([detail('Offer'), detail('Promotion code')]).toEqual([applies ? offer.name : '', code]);
  if (ages.includes('') || checkin < today()) {
    outcomes.add(checkin < today() ? 'day has passed' : 'age missing');
    return expect([query, book('header'), link('header').hash]).toEqual([undefined, undefined, '#guests']);
  }

  if (request.adults) expect([detail('Rooms'), detail('Adults')]).toEqual([rooms, adults]);

  const young = ages.filter((age) => Number(age) <= OFFER_SETUP.handoff.childMaxAge);
  const counted = Number(adults) + ages.length - young.length;
  expect(query).toEqual({
    hotelCode: '1',
    checkinDate: checkin,
    checkoutDate: checkout,
    Rooms: rooms,
    Adult: `${counted}`,
    Child: `${young.length}`,
    ...Object.fromEntries(young.map((age, child) => [`childAges${child + 1}`, age])),
    PromotionCode: code,
    Type: room?.code,
    gclid: brought.gclid,
  });
  if (room) {
    const sleeps = counted <= room.adults * Number(rooms) && counted + young.length <= room.guests * Number(rooms);
    if (!sleeps || notes.includes('sleeps up to')) outcomes.add('room too small');
    if (!sleeps) expect(notes).toContain('sleeps up to');
    // Only children can outgrow the rooms, since each room needs an adult.
    if (ages.length === 0) expect(sleeps).toBe(true);
  }

  const byHeader = book('header');
  if (applies && !request.adults) outcomes.add('offer’s own stay');
  if (page.offer && !applies) expect(byHeader).toBeUndefined();
  else if (request.adults || offer?.onSale()) expect(byHeader).toEqual(query);
  else expect([byHeader?.gclid, byHeader?.PromotionCode ?? '']).toEqual([brought.gclid, code]);
}

test('whatever a guest does, the link sent equals the search shown, and nothing shown is a false promise', () => {
  jest.useFakeTimers({ doNotFake: ['performance'] });
  document.addEventListener('click', (event) => {
    const target = (event.target as Element).closest('a');
    if (!target) return;
    if (!event.defaultPrevented && target.matches('[data-booking][target=_blank]')) sent = target.href;
    event.preventDefault();
  });
  listening = jest.spyOn(window, 'addEventListener');
  Element.prototype.scrollIntoView = jest.fn();

  const step = fc.tuple(fc.constantFrom(...Object.keys(ACTIONS)), fc.nat(17));
  const walk = fc.property(fc.array(step, { maxLength: 16, size: 'max' }), (steps) => {
    jest.setSystemTime(new Date(`${TODAY}T09:00Z`));
    sessionStorage.clear();
    visited = [];
    brought = {};
    load('/en');
    for (const [action, n] of steps) {
      ACTIONS[action]?.(n);
      // An offer's form leaves its page when the offer ends.
      if (document.forms.length === 0) visit('/en');
      expectSentAsShown();
    }
  });
  fc.assert(walk, { ...SEEDED, numRuns: 40 });
  expect([...outcomes].sort()).toEqual([
    'age missing',
    'day has passed',
    'offer applies',
    'offer refused',
    'offer’s own stay',
    'room too small',
  ]);
});
