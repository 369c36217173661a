/** @jest-environment jsdom */
import { TextDecoder } from 'node:util';
import '@testing-library/jest-dom';
import { act, fireEvent, render, screen } from '@testing-library/react';
import { NextIntlClientProvider } from 'next-intl';
import { SearchProvider } from '@/components/stay-search/search-provider';
import { SETUP } from '@/e2e/support/searches';
import type { Handoff } from '@/lib/booking/link';
import { loadMessages } from '@/lib/messages/catalogue';
import { getTranslator } from '@/lib/messages/translator';
import { SearchForm } from './search-form';
import { SearchNotes } from './search-notes';

Object.assign(globalThis, { TextDecoder });

const t = (key: string, values?: object) => getTranslator('en')(`booking.${key}`, values);
const QUERY: Handoff = { format: 'query', url: 'https://booking.example/en?hotelCode=1', childMaxAge: 11 };
const PATH: Handoff = { format: 'path', url: 'https://booking.example/en/h/', childMaxAge: 11 };

const form = (handoff: Handoff = QUERY, rules = {}) => (
  <NextIntlClientProvider locale="en" timeZone="UTC" messages={loadMessages('en')}>
    <SearchProvider setup={{ ...SETUP, handoff, rules }}>
      <SearchForm layout="bar" submitLabel="Go" />
      <SearchNotes />
    </SearchProvider>
  </NextIntlClientProvider>
);
const field = (key: string, values?: Record<string, number>) => screen.getByLabelText<HTMLInputElement>(t(key, values));
const enter = (key: string, value: string) => fireEvent.change(field(key), { target: { value } });
const press = (key: string) => fireEvent.click(field(key));
const submit = () => fireEvent.click(screen.getByRole('button', { name: /^Go/ }));
const dates = () => [field('checkin').value, field('checkout').value];
const statuses = () => screen.getAllByRole('status').map((status) => status.textContent);

let opened: URL[];

beforeEach(() => {
  jest.useFakeTimers({ now: new Date('2027-01-10T09:00Z') });
  sessionStorage.clear();
  history.replaceState(null, '', '/en');
  opened = [];
  Element.prototype.scrollIntoView = jest.fn();
  jest.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation(function (this: HTMLAnchorElement) {
    if (this.isConnected && this.matches('[data-booking][target=_blank]')) opened.push(new URL(this.href));
  });
});
afterEach(() => jest.restoreAllMocks());

test('counters stop at their limits, and every change is announced', () => {
  render(form());
  for (const key of ['rooms', 'adults', 'children']) {
    expect(field(`fewer.${key}`)).toHaveAttribute('aria-disabled', 'true');
    press(`fewer.${key}`);
  }
  expect(['rooms', 'adults', 'children'].map((key) => field(key).value)).toEqual(['1', '1', '0']);

  press('more.rooms');
  expect(statuses()).toContain(`${t('count.rooms', { count: 2 })}, ${t('count.adults', { count: 2 })}`);
  enter('adults', '250');
  press('more.adults');
  expect(field('adults')).toHaveValue(99);
  expect(field('more.adults')).toHaveAttribute('aria-disabled', 'true');
});

test.each([
  [QUERY, true],
  [PATH, false],
])('says that the next step asks for the rooms only where the link has no place for them (%#)', (handoff, told) => {
  render(form(handoff));
  press('more.rooms');
  expect(statuses().join().includes(t('roomsNext'))).toBe(told);
});

test('a count that would cut another waits until it is typed in full', () => {
  render(form());
  enter('rooms', '4');
  enter('adults', '1');
  expect(field('rooms')).toHaveValue(4);
  enter('adults', '10');
  expect([field('rooms').value, field('adults').value]).toEqual(['4', '10']);
  enter('adults', '2');
  fireEvent.blur(field('adults'));
  expect(field('rooms')).toHaveValue(2);
});

test('the notes say who sleeps where, who is no child, and what the next step asks', () => {
  history.replaceState(null, '', '/en?rooms=3&adults=2&children=4,18&promo=SNOW&room=double');
  render(
    form({
      format: 'template',
      url: QUERY.url,
      template: `${QUERY.url}/{checkin}`,
      asksForPromo: true,
      childMaxAge: 11,
    }),
  );
  const notes = () => screen.getAllByRole('listitem').map((note) => note.textContent);
  expect(notes()).toEqual([
    t('roomNext', { name: 'The Double' }),
    'We suggest:Room 1: 1 adult, 1 child (4\u00a0years)Rooms 2–3, each: 1 adult',
    t('countsAsAdult', { age: 18 }),
    t('roomsNext'),
    t('agesNext'),
    t('promoNext', { code: 'SNOW' }),
  ]);
  press('removeRoom');
  press('removePromo');
  expect(location.search).toBe('?rooms=3&adults=3&children=4');
});

test('a typed stay that the hotel cannot accept is explained and not sent', () => {
  render(form(QUERY, { minimumStay: [{ nights: 3 }] }));
  enter('checkout', '2027-01-11');
  submit();
  expect(field('checkout')).toHaveFocus();
  expect(field('checkout')).toHaveAccessibleDescription(t('errors.tooShort', { nights: 3 }));
  expect(opened).toEqual([]);
});

test('a child without an age stops the hand-off and gets the focus', () => {
  render(form());
  press('more.children');
  submit();
  const age = field('childAge', { number: 1 });
  expect(age).toHaveFocus();
  expect(age).toHaveAccessibleDescription(t('errors.age'));
  expect(opened).toEqual([]);

  fireEvent.change(age, { target: { value: '0' } });
  submit();
  expect(opened.map((url) => url.searchParams.get('childAges1'))).toEqual(['0']);
});

test.each([
  ['checkin', '2027-01-09'],
  ['checkin', ''],
  ['checkout', '2027-01-10'],
])('%s "%s" is explained and not sent', (key, day) => {
  render(form());
  enter(key, day);
  submit();
  expect(field(key)).toHaveFocus();
  expect(field(key)).toHaveAccessibleDescription(t(`errors.${key}`));
  expect(opened).toEqual([]);

  enter('checkin', '2027-02-01');
  expect(screen.queryByRole('alert')).toBeNull();
  expect(dates()).toEqual(['2027-02-01', '2027-02-06']);
});

test('a page left open past the hotel’s midnight moves on to the new day', () => {
  jest.setSystemTime(new Date('2026-12-31T20:59:50Z'));
  render(form());
  expect(dates()).toEqual(['2026-12-31', '2027-01-05']);
  act(() => jest.advanceTimersByTime(60_000));
  expect(dates()).toEqual(['2027-01-01', '2027-01-06']);
});

test.each([
  ['chosen', '/en?checkin=2027-01-14&checkout=2027-01-15', '2027-01-15'],
  ['default', '/en', '2027-01-19'],
])('a press just after midnight stops at the %s check-in that has passed', (_, address, checkout) => {
  jest.setSystemTime(new Date('2027-01-14T20:58Z'));
  history.replaceState(null, '', address);
  render(form());
  jest.setSystemTime(new Date('2027-01-14T21:02Z'));
  submit();
  expect(opened).toEqual([]);
  expect(dates()).toEqual(['2027-01-14', checkout]);
  expect(field('checkin')).toHaveFocus();
  expect(field('checkin')).toHaveAccessibleDescription(t('errors.checkin'));

  enter('checkin', '2027-01-15');
  submit();
  expect(opened[0]?.searchParams.get('checkinDate')).toBe('2027-01-15');
});

test.each(['{"adults":[', 'null', 'checkin=2020-01-01&adults=-3&children=a'])(
  'storage holding %s gives the defaults',
  (rubbish) => {
    sessionStorage.setItem('search', rubbish);
    render(form());
    expect([...dates(), field('adults').value, field('children').value]).toEqual([
      '2027-01-10',
      '2027-01-15',
      '1',
      '0',
    ]);
  },
);

test('works with storage denied, and keeps the search in the address', () => {
  for (const method of ['getItem', 'setItem'] as const) {
    jest.spyOn(Storage.prototype, method).mockImplementation(() => {
      throw new DOMException('Denied', 'SecurityError');
    });
  }
  render(form());
  press('more.adults');
  submit();
  expect(opened[0]?.searchParams.get('Adult')).toBe('2');
  expect(location.search).toBe('?rooms=1&adults=2');
});
