import { listJobs } from './jobs';

// It is already the 15th at the hotel.
const NOW = new Date('2027-01-14T22:00:00Z');

function jobsOf(files) {
  const all = { hotel: { timeZone: 'Europe/Istanbul' }, ...files };
  const texts = new Map(Object.entries(all).map(([name, value]) => [`content/${name}.json`, JSON.stringify(value)]));
  return listJobs({ texts }, NOW);
}

test.each([
  [{ date: '2027-01-14' }, 'shown'],
  [{ date: '2027-01-13' }, 'ended'],
  [{ date: '2027-01-13', maxAgeDays: 2 }, 'shown'],
  [{ date: '2027-01-15', sample: true }, 'off'],
  [{}, 'missing'],
])('the snow report %j is %s', (snow, visibility) => {
  expect(jobsOf({ snow }).snow.visibility).toBe(visibility);
});

test('only offers that guests see and that end within two weeks are listed, the soonest first', () => {
  const { endingOffers, announcement } = jobsOf({
    'offers/later': { shown: { until: '2027-01-30' } },
    'offers/soon': { shown: { until: '2027-01-29' } },
    'offers/stay': { stay: { from: '2027-01-01', until: '2027-01-20' }, minimumNights: 3 },
    'offers/over': { shown: { until: '2027-01-14' } },
    'offers/off': { enabled: false, shown: { until: '2027-01-20' } },
    'offers/broken': { shown: null, stay: { until: 'soon' } },
    announcement: { offer: 'over' },
  });
  expect(endingOffers.map(({ id, days }) => [id, days.until])).toEqual([
    ['stay', '2027-01-17'],
    ['soon', '2027-01-29'],
  ]);
  expect(announcement.visibility).toBe('ended');
});
