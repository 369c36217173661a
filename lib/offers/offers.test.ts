import { offerRules, findSaleRestriction } from '@/lib/booking/offer';
import { findStayRestriction } from '@/lib/booking/stay-rules';
import { isWithin } from '@/lib/format/days';
import { overlap, shownDays } from '@/lib/hotel/offer-days';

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

test('a period contains its first and last day, and two that do not meet contain none', () => {
  const days = ['2027-01-09', '2027-01-10', '2027-01-12', '2027-01-13'];
  const held = (period) => days.filter((day) => isWithin(day, period));
  expect(held({ from: '2027-01-10', until: '2027-01-12' })).toEqual(['2027-01-10', '2027-01-12']);
  expect(held(overlap({ until: '2027-01-10' }, { from: '2027-01-12' }))).toEqual([]);
});

test.each([{}, { from: '2027-03-29' }, { until: '2027-03-29' }])(
  'an offer shown %j is on sale on the same days',
  (shown) => {
    const offer = { ...MARCH, shown };
    for (const day of ['2027-03-28', '2027-03-29', '2027-03-30', '2027-03-31']) {
      expect([day, !findSaleRestriction(offer, day)]).toEqual([day, isWithin(day, shownDays(offer))]);
    }
  },
);

test.each([
  ['2027-02-28', '2027-03-06', 'outsideOffer'],
  ['2027-03-31', '2027-04-05', 'offerEndsSoon'],
  ['2027-04-05', '2027-04-10', 'outsideOffer'],
  ['2027-03-20', '2027-04-05', 'outsideOffer'],
  ['2027-03-20', '2027-03-24', 'tooShort'],
  ['2027-03-30', '2027-04-04', undefined],
])('an offer answers %s to %s with %s', (checkin, checkout, reason) => {
  expect(findStayRestriction(offerRules({}, MARCH), { checkin, checkout })?.reason).toBe(reason);
});
