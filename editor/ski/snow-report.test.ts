import { dateSnowReport } from './snow-report';

test('a changed figure dates the snow report today, unless staff have chosen a day', () => {
  const saved = { date: '2027-01-11', summitDepth: 80, sample: true };
  const change = (values) => dateSnowReport({ saved, before: saved, after: { ...saved, ...values } }, '2027-01-15');
  expect(change({ summitDepth: 85 })).toEqual({ date: '2027-01-15', summitDepth: 85 });
  expect(change({ summitDepth: 85, date: '2027-01-14' }).date).toBe('2027-01-14');
  expect(change({ maxAgeDays: 2 }).date).toBe('2027-01-11');
});

test('the first real figure or tick removes all of an example’s others', () => {
  const saved = {
    example: true,
    date: '2027-01-11',
    summitDepth: 185,
    lifts: { m1: 'wind' },
    exampleForecast: [],
    maxAgeDays: 2,
  };
  const change = (values) => dateSnowReport({ saved, before: saved, after: { ...saved, ...values } }, '2027-01-15');
  expect(change({ summitDepth: 1 })).toEqual({ date: '2027-01-15', summitDepth: 1, maxAgeDays: 2 });
  expect(change({ lifts: { m1: 'open' } })).toEqual({ date: '2027-01-15', lifts: { m1: 'open' }, maxAgeDays: 2 });
  expect(change({ date: '2027-01-15' }).example).toBe(true);
});

test('closures stay from one day to the next, but not once their report has expired', () => {
  const saved = { date: '2027-01-11', summitDepth: 80, lifts: { m1: 'wind' } };
  const change = (values, today) => dateSnowReport({ saved, before: saved, after: { ...saved, ...values } }, today);
  expect(change({ freshSnow: 5 }, '2027-01-12').lifts).toEqual({ m1: 'wind' });
  expect(change({ freshSnow: 5 }, '2027-01-13')).toEqual({ date: '2027-01-13', summitDepth: 80, freshSnow: 5 });
  expect(change({ date: '2027-01-13' }, '2027-01-13')).toEqual({ date: '2027-01-13', summitDepth: 80 });
});
