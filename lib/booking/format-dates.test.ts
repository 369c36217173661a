import { formatDay, formatStay } from './format-dates';

test('a day carries its year only when it is far off, and nothing after the year', () => {
  expect(formatDay('ru', '2027-09-28', '2026-12-25')).toBe('28 сентября');
  expect(formatDay('ru', '2028-09-28', '2026-12-25')).toBe('28 сент. 2028');
});

test.each([
  ['en-US', 'Jan 14 – Jan 19'],
  ['ja', '1月14日 – 1月19日'],
  ['de-AT', '14.–19. Jänner'],
])('a stay in the added language %s is %s', (locale, text) => {
  expect(formatStay(locale, { checkin: '2027-01-14', checkout: '2027-01-19' }, '2027-01-01')).toBe(text);
});
