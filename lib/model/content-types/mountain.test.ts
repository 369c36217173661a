import { mountainContent } from './mountain';

const base = { latitude: 40.29, longitude: 42.66, altitude: 2100 };

test.each([
  [{ altitude: 2630, latitude: 40.27 }, []],
  [{ altitude: 263 }, ['unlikelySummit']],
  [{ altitude: 2630, latitude: 4.27 }, ['unlikelySummit']],
])('a summit at %j warns of %j', (summit, codes) => {
  const data = mountainContent.schema.parse({ forecast: { base, summit: { ...base, ...summit } } });
  const warnings = mountainContent.warn(data, undefined, (...path) => ({ file: 'content/mountain.json', path }));
  expect(warnings.map(({ code }) => code)).toEqual(codes);
});
