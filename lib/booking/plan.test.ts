import { OFFER_SETUP, SOLO, SUITE, WEEK } from '@/e2e/support/offer-setup';
import { TODAY } from '@/e2e/support/searches';
import { editSearch, readSearch } from './edit-search';
import { offerRules } from './offer';
import { planPageBooking } from './plan';
import { searchQuery } from './search';

const plan = (query: string, { page = {}, today = TODAY, ...more } = {}) => {
  const setup = { ...OFFER_SETUP, ...more };
  return planPageBooking(setup, page, readSearch(query, today, setup.rules, setup.offers));
};
const stay = (checkin: number, checkout: number) => `checkin=2027-01-${checkin}&checkout=2027-01-${checkout}`;

describe('an offer in the search', () => {
  test.each(['offer=week', 'promo=WEEK27', 'promo=week27'])('is named by %s, and its code is sent', (query) => {
    expect(plan(`${stay(19, 22)}&${query}`)).toMatchObject({ offer: WEEK, restriction: undefined, code: 'WEEK27' });
  });

  test.each([
    [`${stay(11, 15)}&offer=week`, TODAY, { reason: 'dates', dateRestriction: { reason: 'outsideOffer' } }],
    [`${stay(19, 23)}&promo=WEEK27`, TODAY, { reason: 'dates', dateRestriction: { reason: 'outsideOffer' } }],
    [`${stay(14, 16)}&offer=week`, TODAY, { reason: 'dates', dateRestriction: { reason: 'tooShort', nights: 3 } }],
    [`${stay(20, 22)}&offer=week`, TODAY, { reason: 'dates', dateRestriction: { reason: 'offerEndsSoon', nights: 3 } }],
    ['promo=WEEK27', '2027-01-20', { reason: 'ended' }],
    ['promo=SUITE27', '2027-01-12', { reason: 'ended' }],
    ['promo=SUITE27&room=double', TODAY, { reason: 'otherRoom' }],
    ['offer=solo', TODAY, { reason: 'notYet', from: '2027-01-11' }],
  ])('does not apply to %s on %s, and has no code', (query, today, restriction) => {
    expect(plan(query, { today })).toMatchObject({ restriction, code: '' });
  });

  test('does not apply on the page of a room that it excludes', () => {
    expect(plan('offer=suite-days', { page: { room: 'double' } })).toMatchObject({ code: '' });
    expect(plan('offer=suite-days', { page: { room: 'suite' } })).toMatchObject({ code: 'SUITE27' });
  });

  test('leaves other codes and unknown offers alone', () => {
    expect(plan('promo=SNOW&offer=<b>')).toMatchObject({ code: 'SNOW' });
    expect(plan('offer=gone')).not.toHaveProperty('offer');
  });

  test('is the one that applies, where last year’s has the same code', () => {
    const lastYear = { ...WEEK, id: 'old', stay: { from: '2026-01-13', until: '2026-01-22' } };
    const offers = [lastYear, WEEK];
    expect(plan('promo=WEEK27', { offers })).toMatchObject({ offer: WEEK, code: 'WEEK27' });
    expect(plan(`${stay(25, 29)}&promo=WEEK27`, { offers })).toMatchObject({ offer: WEEK, code: '' });
  });

  test('starts on its first days with the adults that it is priced for, which are no choice of the guest’s', () => {
    const { search } = plan('offer=week');
    expect(search).toMatchObject({ checkin: '2027-01-13', checkout: '2027-01-16', adults: 2 });
    expect(searchQuery(search)).toBe('offer=week');
    expect(plan('offer=week&adults=1').search.adults).toBe(1);
    expect(plan('offer=solo', { today: '2027-01-11' }).search.adults).toBe(1);
    expect(plan('offer=week', { today: '2027-01-19' }).search).toMatchObject({ checkout: '2027-01-22' });
    const closed = [{ from: '2027-01-12', to: '2027-01-14' }];
    expect(plan('offer=week', { rules: { closed } }).search.checkin).toBe('2027-01-15');
  });

  test('keeps its two adults once dates are picked, and a long stay ends on its last day', () => {
    const edit = (query, checkin) =>
      editSearch(readSearch(query, TODAY, {}, [WEEK]), { checkin }, offerRules({}, WEEK), [WEEK]).search;
    expect(searchQuery(edit('offer=week', '2027-01-15'))).toBe(`${stay(15, 18)}&rooms=1&adults=2&offer=week`);
    expect(edit('checkin=2027-02-01&checkout=2027-02-11&offer=week', '2027-01-18').checkout).toBe('2027-01-22');
  });
});

describe('an offer’s page', () => {
  test('books its own offer in place of another, and keeps the guest’s dates', () => {
    const page = { offer: WEEK.id };
    expect(plan('promo=SUITE27', { page })).toMatchObject({ offer: WEEK, code: 'WEEK27' });
    expect(plan(stay(25, 29), { page })).toMatchObject({ search: { checkin: '2027-01-25' }, code: '' });
  });

  test.each([
    ['promo=SUITE27', ''],
    ['promo=SNOW', 'SNOW'],
  ])('with no code of its own turns %s into %j', (query, code) => {
    expect(plan(query, { page: { offer: SOLO.id }, today: '2027-01-11' })).toMatchObject({ offer: SOLO, code });
  });

  test.each([
    [[], 'cabin'],
    [['attic', 'cabin'], 'cabin'],
    [['attic'], 'attic'],
    [['attic', 'loft'], undefined],
  ])('for the rooms %j turns a chosen cabin into %s', (rooms, room) => {
    expect(plan('room=cabin', { page: { offer: WEEK.id }, offers: [{ ...WEEK, rooms }] }).search.room).toBe(room);
  });

  test('books nothing of an offer that has ended', () => {
    expect(plan('promo=SNOW', { page: { offer: SUITE.id }, today: '2027-01-12' })).toMatchObject({ code: 'SNOW' });
  });
});

test.each([
  ['adults=2&children=4,9', 1, undefined],
  ['adults=2&children=4,9,15', 2, { of: 'countedAdults', most: 2, age: 15 }],
  ['adults=3', 2, { of: 'adults', most: 2 }],
  ['adults=2&children=1,2,3,4', 2, { of: 'guests', most: 5 }],
  ['adults=6', 3, { of: 'adults', most: 2 }],
  ['adults=3&children=1,2,3', 2, { of: 'adults', most: 2 }],
  ['adults=3&children=1,2,3,4,5,6,7,8', 3, { of: 'guests', most: 5 }],
  ['adults=3&children=15,16', 3, { of: 'countedAdults', most: 2, age: 15 }],
  ['rooms=2&adults=5', 3, { of: 'adults', most: 2 }],
  ['adults=1&children=1,2,3,4,5', 1, { of: 'guests', most: 5 }],
])('a room for two adults and three children takes %s in %i, with the reason', (query, rooms, limit) => {
  const handoff = { ...OFFER_SETUP.handoff, childMaxAge: 14 };
  expect(plan(query, { page: { room: 'suite' }, handoff })).toMatchObject({ search: { rooms }, limit });
});
