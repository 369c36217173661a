import { parseSearch } from './search';
import {
  findCheckinRestriction,
  checkoutAfter,
  findCheckoutRestriction,
  firstCheckin,
  findStayRestriction,
} from './stay-rules';

const SPRING = { from: '2027-04-15', to: '2027-06-30' };
const RULES = {
  closed: [{ from: '2027-07-02', to: '2027-11-30' }, SPRING],
  minimumStay: [{ nights: 2 }, { nights: 7, from: '2027-12-26', to: '2028-01-02' }],
};

test.each([
  ['2027-01-09', { reason: 'past' }],
  ['2027-04-13', undefined],
  ['2027-04-14', { reason: 'closesSoon', nights: 2, from: SPRING.from }],
  ['2027-04-15', { reason: 'closed', ...SPRING }],
  ['2027-06-30', { reason: 'closed', ...SPRING }],
  ['2027-12-01', undefined],
])('check-in on %s', (day, restriction) =>
  expect(findCheckinRestriction(RULES, day, '2027-01-10')).toEqual(restriction),
);

test.each([
  ['2027-04-10', '2027-04-11', { reason: 'tooShort', nights: 2 }],
  ['2027-04-10', '2027-04-15', undefined],
  ['2027-04-10', '2027-04-16', { reason: 'closed', ...SPRING }],
  ['2027-04-10', '2027-12-05', { reason: 'closed', ...SPRING }],
  ['2027-12-25', '2027-12-27', undefined],
  ['2028-01-02', '2028-01-08', { reason: 'tooShort', nights: 7 }],
])('a stay from %s to %s', (checkin, checkout, restriction) => {
  expect(findCheckoutRestriction(RULES, checkin, checkout)).toEqual(restriction);
  expect(findStayRestriction(RULES, { checkin, checkout })).toEqual(
    restriction && { ...restriction, field: 'checkout' },
  );
});

test('the proposed check-out keeps the minimum stay, and comes before the hotel closes', () => {
  expect(checkoutAfter(RULES, '2027-12-26')).toBe('2028-01-02');
  expect(checkoutAfter(RULES, '2027-04-12')).toBe('2027-04-15');
});

test('while the hotel is closed, a search starts on the first day that can begin a stay', () => {
  expect(firstCheckin(RULES, '2027-04-14')).toBe('2027-12-01');
  expect(parseSearch(new URLSearchParams(), '2027-05-01', RULES)).toMatchObject({
    checkin: '2027-12-01',
    checkout: '2027-12-06',
  });
});
