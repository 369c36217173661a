import fc from 'fast-check';
import type { Hours, Season } from '@/lib/model/content-types/venues';
import { datedSeasons, openingAt, type Calendar } from './hours';

const span = (text: string): Hours => ({ from: text.slice(0, 5), to: text.slice(6) });
const clock = (minutes: number) => new Date(minutes * 60_000).toISOString().slice(11, 16);

const ALL_YEAR: Calendar = { seasons: [], closed: [] };

function at(moment: string, hours: string[], season?: Season, calendar: Partial<Calendar> = {}) {
  const [date = '', time = ''] = moment.split(' ');
  const minutes = Date.parse(`1970-01-01T${time}Z`) / 60_000;
  return Object.values(
    openingAt({ date, minutes }, hours.map(span), { ...ALL_YEAR, seasons: season ? [season] : [], ...calendar }),
  ).join(' ');
}

const MEALS = ['20:30-22:00', '07:00-10:30', '13:00-14:30'];

test.each([
  ['06:59', MEALS, 'closed 07:00'],
  ['07:00', MEALS, 'openUntil 10:30'],
  ['10:29', MEALS, 'openUntil 10:30'],
  ['10:30', MEALS, 'closed 13:00'],
  ['22:00', MEALS, 'closed 07:00'],
  ['23:59', ['21:00-02:00'], 'openUntil 02:00'],
  ['00:00', ['21:00-02:00'], 'openUntil 02:00'],
  ['02:00', ['21:00-02:00'], 'closed 21:00'],
  ['23:59', ['10:00-00:00'], 'openUntil 00:00'],
  ['00:00', ['10:00-00:00'], 'closed 10:00'],
  ['08:00', ['07:00-12:00', '12:00-15:00', '13:00-14:00'], 'openUntil 15:00'],
  ['23:59', ['00:00-00:00'], 'open'],
  ['05:00', ['06:00-06:00'], 'open'],
])('at %s, hours of %j read "%s"', (time, hours, expected) => {
  expect(at(`2027-01-14 ${time}`, hours)).toBe(expected);
});

test.each([
  ['2026-11-30 01:00', 'offSeason'],
  ['2026-12-01 01:00', 'closed 21:00'],
  ['2026-12-01 21:00', 'openUntil 02:00'],
  ['2027-01-01 01:00', 'openUntil 02:00'],
  ['2027-05-01 01:59', 'openUntil 02:00'],
  ['2027-05-01 02:00', 'offSeason'],
  ['2027-07-14 22:00', 'offSeason'],
])('in a season from December to April, %s reads "%s"', (moment, expected) => {
  expect(at(moment, ['21:00-02:00'], { from: '12-01', to: '04-30' })).toBe(expected);
});

test('a season may start and end in the same year', () => {
  const summer = { from: '06-01', to: '09-30' };
  expect(at('2027-07-14 08:00', MEALS, summer)).toBe('openUntil 10:30');
  expect(at('2027-01-14 08:00', MEALS, summer)).toBe('offSeason');
});

const WINTER = { from: '12-01', to: '04-30' };
const SUMMER = { from: '06-15', to: '09-15' };

test.each([
  ['2027-01-14 08:00', 'openUntil 10:30'],
  ['2027-05-14 08:00', 'offSeason'],
  ['2027-07-14 08:00', 'openUntil 10:30'],
  ['2027-10-14 08:00', 'offSeason'],
])('with a winter and a summer season, %s reads "%s"', (moment, expected) => {
  expect(at(moment, MEALS, undefined, { seasons: [WINTER, SUMMER] })).toBe(expected);
});

test.each([
  ['2027-03-09 21:00', 'openUntil 22:00'],
  ['2027-03-09 22:00', 'hotelClosed'],
  ['2027-03-10 13:00', 'hotelClosed'],
  ['2027-03-20 06:00', 'hotelClosed'],
  ['2027-03-20 21:00', 'closed 07:00'],
  ['2027-03-21 07:00', 'openUntil 10:30'],
  ['2027-06-01 08:00', 'offSeason'],
  ['2028-03-15 08:00', 'openUntil 10:30'],
])('in a hotel that is closed from 10 to 20 March 2027 and in summer, %s reads "%s"', (moment, expected) => {
  const closed = [
    { from: '2027-03-10', to: '2027-03-20' },
    { from: '2027-05-01', to: '2027-11-30' },
  ];
  expect(at(moment, MEALS, WINTER, { closed })).toBe(expected);
});

test('seasons get the years of the coming twelve months, and only real days', () => {
  expect(datedSeasons([WINTER, SUMMER], '2027-01-14')).toEqual([
    { from: '2026-12-01', to: '2027-04-30' },
    { from: '2027-12-01', to: '2028-04-30' },
    { from: '2027-06-15', to: '2027-09-15' },
  ]);
  expect(datedSeasons([{ from: '12-01', to: '02-29' }], '2027-01-14').map(({ to }) => to)).toEqual([
    '2027-02-28',
    '2028-02-29',
  ]);
});

test('the returned time is the first minute at which the venue opens or closes', () => {
  const minute = fc.integer({ min: 0, max: 1439 });
  fc.assert(
    fc.property(fc.array(fc.tuple(minute, minute), { minLength: 1, maxLength: 4 }), minute, (spans, minutes) => {
      const isOpen = (moment: number) =>
        spans.some(([from, to]) => (moment - from + 1440) % 1440 < ((to - from + 1440) % 1440 || 1440));
      const ahead = Array.from({ length: 1440 }, (_, step) => minutes + step);
      const change = ahead.find((moment) => isOpen(moment) !== isOpen(minutes));
      const hours = spans.map(([from, to]) => ({ from: clock(from), to: clock(to) }));
      expect(openingAt({ date: '2027-01-14', minutes }, hours, ALL_YEAR)).toEqual(
        change === undefined
          ? { state: 'open' }
          : { state: isOpen(minutes) ? 'openUntil' : 'closed', time: clock(change) },
      );
    }),
    { seed: 7, numRuns: 300 },
  );
});
