import { isCurrent } from './snow-age';

const life = { date: '2027-01-14', maxAgeDays: 2, timeZone: 'Europe/Istanbul' };

test.each([
  ['2027-01-13T20:59:59Z', false],
  ['2027-01-13T21:00:00Z', true],
  ['2027-01-16T20:59:59Z', true],
  ['2027-01-16T21:00:00Z', false],
])('a report is current from the hotel’s midnight to the end of its last day: %s', (now, current) => {
  expect(isCurrent(life, new Date(now))).toBe(current);
});
