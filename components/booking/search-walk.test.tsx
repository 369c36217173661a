/** @jest-environment jsdom */
import { TextDecoder } from 'node:util';
import { act, cleanup, fireEvent, render } from '@testing-library/react';
import fc from 'fast-check';
import { NextIntlClientProvider } from 'next-intl';
import { BookingLink } from '@/components/stay-search/booking-link';
import { SearchProvider } from '@/components/stay-search/search-provider';
import { searchScript } from '@/components/stay-search/search-script';
import { SEEDED, SETUP, TODAY } from '@/e2e/support/searches';
import { addDays } from '@/lib/format/days';
import { loadMessages } from '@/lib/messages/catalogue';
import { RequestLink } from './request-link';
import { SearchForm } from './search-form';
import { SearchNotes } from './search-notes';

Object.assign(globalThis, { TextDecoder });

const MESSAGES = loadMessages('en');

const all = (selector: string) => [...document.querySelectorAll<HTMLInputElement>(selector)];
const link = (name: string) => document.querySelector(`a.${name}`) as HTMLAnchorElement;
const values = (selector: string) => all(selector).map(({ value }) => value);
const valuesOf = (href: string) => Object.fromEntries(new URL(href).searchParams);

let visited: string[];
let sent: string | undefined;
let listening: jest.SpyInstance;

function leave() {
  cleanup();
  for (const [type, listener, options] of listening.mock.calls) removeEventListener(type, listener, options);
  listening.mockClear();
}

/** Loads a page as a browser does: its inline script first, then React. */
function load(href: string, type = 'navigate') {
  leave();
  history.replaceState(null, '', href);
  Object.assign(performance, { getEntriesByType: () => [{ type }] });
  new Function(searchScript())();
  render(
    <NextIntlClientProvider locale="en" timeZone="UTC" messages={MESSAGES}>
      <SearchProvider setup={SETUP}>
        <SearchForm layout="bar" submitLabel="Go" />
        <SearchNotes />
        <BookingLink className="header" newTabLabel="">
          Book
        </BookingLink>
        <RequestLink className="request" />
        <a className="page" href="/de/room?sort=1" />
      </SearchProvider>
    </NextIntlClientProvider>,
  );
}

function shown() {
  const [checkin, checkout] = values('[type=date]');
  const [rooms, adults] = values('[type=number]');
  return { checkin, checkout, rooms, adults, ages: values('select'), notes: all('ul')[0]?.textContent ?? '' };
}

function enter(selector: string, index: number, value: unknown) {
  const control = all(selector)[index];
  if (!control) return;
  fireEvent.change(control, { target: { value: `${value}` } });
  fireEvent.blur(control);
}

function go(href: string, type?: string) {
  const before = shown();
  visited.push(location.href);
  load(href, type);
  expect(shown()).toEqual(before);
}

const pressed = (name: string) => (fireEvent.pointerDown(link(name)), link(name).href);
const today = () => new Date().toISOString().slice(0, 10);

/** What the guest does, with a number from 0 to 17 to do it with. */
const ACTIONS: Record<string, (n: number, brought: Record<string, string>) => unknown> = {
  checkin: (n) => enter('[type=date]', 0, addDays(today(), n)),
  checkout: (n) => enter('[type=date]', 1, addDays(`${shown().checkin}`, n + 1)),
  rooms: (n) => enter('[type=number]', 0, n),
  adults: (n) => enter('[type=number]', 1, n),
  children: (n) => enter('[type=number]', 2, n % 3),
  ages: (n) => all('select').forEach((_, child) => enter('select', child, (n + child * 7) % 18)),
  link: () => go(pressed('page')),
  typedAddress: () => go('/en/contact'),
  reload: () => go(location.href, 'reload'),
  back: () => go(visited.pop() ?? location.href, 'back_forward'),
  newTab: () => [pressed('page')].forEach((href) => (sessionStorage.clear(), (visited = []), go(href), visited.pop())),
  shared: () => (sessionStorage.clear(), (visited = []), go(location.href), visited.pop()),
  midnight: () => act(() => (jest.setSystemTime(Date.now() + 86_400_000), jest.advanceTimersByTime(30_000))),
  advertisement: (n, brought) => {
    visited.push(location.href);
    load(`/en?${new URLSearchParams(Object.assign(brought, { promo: `KIŞ&${n}`, gclid: `${n}`, room: 'double' }))}`);
  },
};

function expectSentAsShown({ promo = '', gclid, room }: Record<string, string>) {
  const { checkin, checkout, rooms, adults, ages, notes } = shown();
  expect([notes.includes(promo), notes.includes('The Double')]).toEqual([true, Boolean(room)]);
  const request = valuesOf(link('request').href);
  expect([request.promo ?? '', request.gclid, request.room]).toEqual([promo, gclid, room]);
  expect([request.checkin ?? checkin, request.checkout ?? checkout, request.adults ?? '1']).toEqual([
    checkin,
    checkout,
    adults,
  ]);

  sent = undefined;
  fireEvent.submit(document.forms[0] as HTMLFormElement);
  if (ages.includes('')) return expect([sent, link('header').hash]).toEqual([undefined, '#guests']);
  const young = ages.filter((age) => Number(age) <= SETUP.handoff.childMaxAge);
  expect(valuesOf(`${sent}`)).toEqual({
    hotelCode: '1',
    checkinDate: checkin,
    checkoutDate: checkout,
    Rooms: rooms,
    Adult: `${Number(adults) + ages.length - young.length}`,
    Child: `${young.length}`,
    ...Object.fromEntries(young.map((age, child) => [`childAges${child + 1}`, age])),
    PromotionCode: promo,
    Type: room && 'DBL',
    gclid,
  });
  if (request.adults) expect(link('header').href).toBe(sent);
  else expect(valuesOf(link('header').href).gclid).toBe(gclid);
}

test('whatever a guest does, the link sent equals the search shown', () => {
  jest.useFakeTimers({ doNotFake: ['performance'] });
  listening = jest.spyOn(window, 'addEventListener');
  Element.prototype.scrollIntoView = jest.fn();
  jest.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation(function (this: HTMLAnchorElement) {
    sent = this.href;
  });

  const step = fc.tuple(fc.constantFrom(...Object.keys(ACTIONS)), fc.nat(17));
  const walk = fc.property(fc.array(step, { maxLength: 16, size: 'max' }), (steps) => {
    const brought = {};
    jest.setSystemTime(new Date(`${TODAY}T09:00Z`));
    sessionStorage.clear();
    visited = [];
    load('/en');
    for (const [action, n] of steps) {
      ACTIONS[action]?.(n, brought);
      expectSentAsShown(brought);
    }
  });
  fc.assert(walk, { ...SEEDED, numRuns: 30 });
});
