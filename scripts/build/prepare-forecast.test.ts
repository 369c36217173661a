import { createMetReply } from '@/e2e/support/met-reply';
import { scratchSite } from '@/e2e/support/scratch-site';
import { getForecast } from '@/lib/forecast';
import { clearContentCache } from '@/lib/source/content';
import { prepareForecast } from './prepare-forecast';

const BASE = { latitude: 40.291234567, longitude: 42.66, altitude: 2100 };
const SUMMIT = { latitude: 40.27, longitude: 42.64, altitude: 2634 };
/** 03:20 on 14 January in Istanbul. */
const ISSUED = '2027-01-14T00:20:11Z';
const LAST_MODIFIED = 'Thu, 14 Jan 2027 00:31:00 GMT';

let site: ReturnType<typeof scratchSite>;
let network: jest.SpyInstance;
let warn: jest.SpyInstance;

function answer(getConditions = () => ({ temperature: -6.2, wind: 5, symbol: 'clearsky_day' }), init = {}) {
  const headers = { Expires: new Date(Date.now() - 1000).toUTCString(), 'Last-Modified': LAST_MODIFIED };
  network.mockImplementation(async () => Response.json(createMetReply(ISSUED, getConditions), { headers, ...init }));
}

async function build() {
  await prepareForecast();
  clearContentCache();
  return getForecast();
}

beforeEach(() => {
  site = scratchSite();
  process.env.CACHE_DIR = site.at('cache');
  site.write('content/mountain.json', JSON.stringify({ forecast: { base: BASE, summit: SUMMIT } }));
  network = jest.spyOn(globalThis, 'fetch');
  warn = jest.spyOn(console, 'warn').mockImplementation(() => {});
  answer();
});
afterEach(() => {
  jest.restoreAllMocks();
  site.discard();
});

test.each([{}, { enabled: false, forecast: { base: BASE } }])('with %j nobody is asked', async (mountain) => {
  site.write('content/mountain.json', JSON.stringify(mountain));
  expect(await build()).toBeUndefined();
  expect(network).not.toHaveBeenCalled();
});

test('a request has four decimals, and names the site and a contact', async () => {
  process.env.SITE_URL = 'https://kaçkar.test';
  site.set('content/hotel.json', 'contact.email', 'desk@hotel.test');
  await build();
  const [url, { headers, signal }] = network.mock.calls[0];
  expect(url).toBe('https://api.met.no/weatherapi/locationforecast/2.0/compact?lat=40.2912&lon=42.6600&altitude=2100');
  expect(headers).toEqual({ 'User-Agent': 'karcam-site https://xn--kakar-zra.test desk@hotel.test' });
  expect(signal).toBeInstanceOf(AbortSignal);
});

test('each day has the daytime’s highest temperature, strongest wind and sky, by the hotel’s clock', async () => {
  const symbols = {
    14: 'fair_day',
    15: 'partlycloudy_day',
    16: 'heavysnowshowers_day',
    17: 'lightssleetshowersandthunder_day',
  };
  answer((time) => {
    const local = new Date(time.getTime() + 3 * 3_600_000);
    const hour = local.getUTCHours();
    const isFirstNight = local.getUTCDate() === 14 && (hour < 8 || hour >= 17);
    if (isFirstNight) return { temperature: 20, wind: 30, symbol: 'heavyrain' };
    const isSnowyMorning = local.getUTCDate() === 15 && hour >= 8 && hour < 11;
    return {
      temperature: hour === 13 ? -0.3 : -7,
      wind: hour === 9 ? 10 : 2,
      symbol: isSnowyMorning ? 'lightsnow' : (symbols[local.getUTCDate()] ?? 'cloudy'),
    };
  });
  const forecast = await build();
  expect(forecast).toMatchObject({ issued: { date: '2027-01-14', minutes: 200 }, shownOn: { until: '2027-01-15' } });
  expect(forecast.days[0]).toEqual({
    date: '2027-01-14',
    base: { sky: 'clear', temperature: 0, wind: 36 },
    summit: { sky: 'clear', temperature: 0, wind: 36 },
  });
  expect(forecast.days.map(({ base }) => base.sky)).toEqual(['clear', 'snow', 'snow', 'thunder']);
});

test('nothing is asked before the reply expires, and after that only for a newer one', async () => {
  await build();
  network.mockClear().mockImplementation(async () => {
    return new Response(null, { status: 304, headers: { Expires: new Date(Date.now() + 60_000).toUTCString() } });
  });
  expect((await build()).days[0].base.temperature).toBe(-6);
  expect(network.mock.calls[0][1].headers['If-Modified-Since']).toBe(LAST_MODIFIED);
  await build();
  expect(network).toHaveBeenCalledTimes(2);
});

test.each([
  ['status 429', async () => new Response('', { status: 429 })],
  ['status 403', async () => new Response('', { status: 403 })],
  ['not a forecast', async () => Response.json({ properties: { timeseries: [] } })],
  ['JSON', async () => new Response('<html>')],
  ['timeout', () => Promise.reject(new DOMException('The operation was aborted due to timeout', 'TimeoutError'))],
])('a failure (%s) is a warning, and the last forecast stays until it is stale', async (cause, fail) => {
  network.mockImplementation(fail);
  expect(await build()).toBeUndefined();
  expect(warn).toHaveBeenCalledWith(expect.stringContaining(cause));

  answer();
  await build();
  network.mockImplementation(fail);
  process.env.SITE_DATE = '2027-01-15';
  expect((await build()).days[0].date).toBe('2027-01-15');
  process.env.SITE_DATE = '2027-01-16';
  expect(await build()).toBeUndefined();
});

test('a changed position does not show the old one’s weather', async () => {
  await build();
  site.set('content/mountain.json', 'forecast.summit.altitude', 3000);
  network.mockRejectedValue(new TypeError('fetch failed'));
  expect(Object.keys((await build()).days[0])).toEqual(['date', 'base']);
});

test('a version that MET Norway will close is used, with a warning', async () => {
  answer(undefined, { status: 203 });
  expect(await build()).toBeDefined();
  expect(warn).toHaveBeenCalledWith(expect.stringContaining('Upgrade the site'));
});

test('an example’s weather shows only while the report is an example and no forecast is switched on', async () => {
  const weather = { sky: 'snow', temperature: -40, wind: 5 };
  site.set('content/snow.json', 'exampleForecast', [{ base: weather, summit: weather }]);
  site.set('content/snow.json', 'example', true);
  network.mockRejectedValue(new TypeError('fetch failed'));
  expect(await build()).toBeUndefined();
  site.remove('content/mountain.json');
  expect(await build()).toEqual({ shownOn: {}, days: [{ date: '2027-01-14', base: weather, summit: weather }] });
  site.set('content/snow.json', 'example', undefined);
  expect(await build()).toBeUndefined();
});
