import { readFileSync } from 'node:fs';
import path from 'node:path';
import { SETTING_NAMES, checkSettings, getSettings } from './settings';

test('.env.example lists every setting', () => {
  expect(readFileSync('.env.example', 'utf8').match(/^\w+(?==)/gm)).toEqual(SETTING_NAMES);
});

test('with nothing set, the site is exported, unconnected and served on loopback', () => {
  const settings = getSettings({ SITE_URL: ' ', PORT: '' });
  expect(settings).toMatchObject({ output: 'export', port: 3000, host: '127.0.0.1', noindex: false });
  expect([settings.siteUrl, settings.bookingUrl, settings.emailKeys]).toEqual([undefined, undefined, undefined]);
});

test.each(['https://hotel.example', 'https://hotel.example/', ' HTTPS://Hotel.example// '])(
  'SITE_URL=%s',
  (SITE_URL) => {
    expect(getSettings({ SITE_URL }).siteUrl).toBe('https://hotel.example');
  },
);

test.each([
  ['SITE_URL', 'hotel.example'],
  ['SITE_URL', 'https://hotel.example/tr'],
  ['SITE_URL', 'https://hotel.example?x'],
  ['BOOKING_URL', 'javascript:alert(1)'],
  ['BOOKING_URL', 'booking.example/{lang}'],
  ['SITE_NOINDEX', 'yes'],
  ['SITE_DATE', '2027-02-30'],
  ['SITE_DATE', '1.3.2027'],
  ['SITE_OUTPUT', 'standalone'],
  ['PORT', '70000'],
])('%s=%s is refused by name', (name, value) => {
  expect(() => getSettings({ [name]: value })).toThrow(`${name}\n  "${value}" cannot be used`);
});

test('the EmailJS keys come all together, and each missing one is named', () => {
  expect(checkSettings({ NEXT_PUBLIC_EMAILJS_SERVICE_ID: 's' }).map(({ place }) => place)).toEqual([
    'NEXT_PUBLIC_EMAILJS_TEMPLATE_ID',
    'NEXT_PUBLIC_EMAILJS_PUBLIC_KEY',
  ]);
});

test.each([
  [{}, '.cache'],
  [{ NETLIFY: 'true' }, 'node_modules/.cache/site'],
  [{ CF_PAGES: '1', npm_config_cache: '/home/build/.npm' }, '/home/build/.npm/karcam-site'],
  [{ NETLIFY: 'true', CACHE_DIR: 'own' }, 'own'],
])('with %j, the cache is in %s', (env, folder) => {
  expect(getSettings(env).cacheDir).toBe(path.resolve(folder));
});
