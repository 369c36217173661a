import { readSearch } from '@/lib/booking/edit-search';
import { offerRules, takeOffer } from '@/lib/booking/offer';
import { stayRefusal } from '@/lib/booking/stay-rules';
import { includesDay, overlap, shownDays } from './days';

const MARCH = { stay: { from: '2027-03-01', until: '2027-04-04' }, minimumNights: 5, rooms: [], promoCode: 'MARCH' };

test.each([
  [{ shown: {} }, {}],
  [
    { ...MARCH, shown: { from: '2026-11-01' } },
    { from: '2026-11-01', until: '2027-03-30' },
  ],
  [{ ...MARCH, shown: { until: '2027-01-31' } }, { until: '2027-01-31' }],
  [{ ...MARCH, shown: { until: '2027-12-31' } }, { until: '2027-03-30' }],
])('%j is shown %j', (offer, days) => {
  expect(shownDays(offer)).toEqual(days);
});

test('a period holds its first and last day, and two that do not meet hold none', () => {
  const days = ['2027-01-09', '2027-01-10', '2027-01-12', '2027-01-13'];
  const held = (period) => days.filter((day) => includesDay([period], day));
  expect(held({ from: '2027-01-10', until: '2027-01-12' })).toEqual(['2027-01-10', '2027-01-12']);
  expect(held(overlap({ until: '2027-01-10' }, { from: '2027-01-12' }))).toEqual([]);
});

describe('taking an offer', () => {
  const take = (query, today, offer = MARCH, rules = {}) => takeOffer(readSearch(query, today, rules), rules, offer);

  test.each([
    ['no dates', '', '2026-12-26', '2027-03-01', '2027-03-06'],
    ['other dates', 'checkin=2027-01-10&checkout=2027-01-20', '2026-12-26', '2027-03-01', '2027-03-06'],
    ['too few nights', 'checkin=2027-03-10&checkout=2027-03-12', '2026-12-26', '2027-03-10', '2027-03-15'],
    ['a stay beyond its end', 'checkin=2027-03-29&checkout=2027-04-09', '2026-12-26', '2027-03-29', '2027-04-03'],
    ['its last day', '', '2027-03-30', '2027-03-30', '2027-04-04'],
  ])('with %s', (_, query, today, checkin, checkout) => {
    expect(take(query, today)).toEqual({ checkin, checkout, promo: 'MARCH' });
  });

  test('keeps dates that fit, and steps over days on which the hotel is closed', () => {
    expect(take('checkin=2027-03-10&checkout=2027-03-17&promo=OLD', '2026-12-26')).toEqual({ promo: 'MARCH' });
    const closed = [{ from: '2027-02-20', to: '2027-03-03' }];
    expect(take('', '2026-12-26', MARCH, { closed }).checkin).toBe('2027-03-04');
  });

  test.each([
    [[], 'cabin'],
    [['attic', 'cabin'], 'cabin'],
    [['attic'], 'attic'],
    [['attic', 'loft'], undefined],
  ])('for the rooms %j turns a chosen cabin into %s', (rooms, room) => {
    expect(take('room=cabin', '2026-12-26', { ...MARCH, rooms }).room).toBe(room);
  });

  test.each([
    ['2027-02-28', '2027-03-06', 'outsideOffer'],
    ['2027-03-31', '2027-04-05', 'outsideOffer'],
    ['2027-03-20', '2027-04-05', 'outsideOffer'],
    ['2027-03-20', '2027-03-24', 'tooShort'],
    ['2027-03-30', '2027-04-04', undefined],
  ])('answers %s to %s with %s', (checkin, checkout, reason) => {
    expect(stayRefusal(offerRules({}, MARCH), { checkin, checkout })?.reason).toBe(reason);
  });
});
