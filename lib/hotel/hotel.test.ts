import { scratchSite } from '@/e2e/support/scratch-site';
import { chatHref } from '@/lib/browser/chat';
import { checkSnapshot } from '@/lib/check';
import { getDocument } from '@/lib/documents';
import { isWithin } from '@/lib/format/days';
import { listRoutes } from '@/lib/model/routes';
import { getKnownChannels } from '@/lib/official-channels/list';
import { inlineText, plainText } from '@/lib/parse/markdown-tree';
import { publishedContent } from '@/lib/source/published-content';
import { readSnapshot } from '@/lib/source/read-snapshot';
import { analyticsHosts } from './analytics';
import { getMessengers } from './messengers';
import { priceText } from './prices';

let site: ReturnType<typeof scratchSite>;
const HOTEL = 'content/hotel.json';

beforeEach(() => {
  site = scratchSite();
});
afterEach(() => site.discard());

test('a language shows its own currency where a price has it, and nothing is converted', () => {
  site.set(HOTEL, 'currency', 'USD');
  site.set(HOTEL, 'currencies', { de: 'EUR' });
  const shown = (price) => ['en', 'de'].map((language) => priceText(language, price).replace(/\s/, ' '));
  expect(shown({ EUR: 165, USD: 180 })).toEqual(['$180', '165 €']);
  expect(shown(180)).toEqual(['$180', '180 $']);
  expect(shown({ GBP: 140 })).toEqual(['£140', '140 £']);
});

test.each([
  [{ EUR: '1.250,50' }, { path: ['fromPrice', 'EUR'], arguments: { rule: 'number', params: { meant: 1250.5 } } }],
  [{ euro: 5 }, { path: ['fromPrice', 'euro'], arguments: { rule: 'currency' } }],
  [{}, { arguments: { rule: 'atLeastOneCurrency' } }],
])('the price %j is refused with its cause', (price, expected) => {
  site.set('content/rooms/attic.json', 'fromPrice', price);
  expect(checkSnapshot(readSnapshot()).errors).toMatchObject([expected]);
});

test('chats have their public addresses, are official, and take a draft as text', () => {
  site.set(HOTEL, 'contact.whatsapp', '+44 (0) 7700 900123');
  site.set(HOTEL, 'contact.telegram', 'https://t.me/minik_hotel');
  const [whatsapp, telegram] = getMessengers('en');
  expect([whatsapp.href, telegram.href]).toEqual(['https://wa.me/447700900123', 'https://t.me/minik_hotel']);
  expect(chatHref(whatsapp, 'a&b=c #1\nд')).toBe('https://wa.me/447700900123?text=a%26b%3Dc%20%231%0A%D0%B4');
  expect(chatHref(telegram, 'д'.repeat(5000)).length).toBeLessThan(6100);
  const { phones, links } = getKnownChannels();
  expect(phones).toContain('+447700900123');
  expect(links).toContainEqual({ url: 'https://t.me/minik_hotel' });

  site.set(HOTEL, 'contact.whatsapp', '+90 000 000 00 00');
  expect(chatHref(getMessengers('de')[0], 'Hallo')).toBe('/de/link_notice');
});

test.each([
  ['2027-03-01T12:00Z', [], true],
  ['2027-04-15T12:00Z', ['licenceExpires'], true],
  ['2027-05-31T20:59Z', ['licenceExpires'], true],
  ['2027-05-31T21:00Z', ['licenceExpired'], false],
])('on %s a licence that ends on 31 May in Istanbul warns of %j', (now, codes, isShown) => {
  site.set(HOTEL, 'timeZone', 'Europe/Istanbul');
  const licence = { id: 'fire', name: {}, issuer: {}, document: '/fire.pdf', expires: '2027-05-31' };
  site.write('content/licences.json', JSON.stringify({ licences: [licence] }));
  const { warnings, content } = checkSnapshot(readSnapshot(), { now: new Date(now) });
  expect(warnings.filter(({ file }) => file.includes('licences')).map(({ code }) => code)).toEqual(codes);
  expect(listRoutes(publishedContent(content)).some(({ path }) => path === 'licences')).toBe(isShown);
});

test('the cookie policy and the security policy follow what is measured', () => {
  const policy = () => getDocument('cookiePolicy', 'en');
  site.write('content/documents/cookie_policy/en.md', '# Cookies\n\n{measuring}');
  expect([inlineText(policy().lead), analyticsHosts()]).toEqual([expect.stringContaining('does not measure'), []]);

  site.write('content/measuring.json', '{ "metrica": 7, "plausible": "pa-abcd" }');
  expect(inlineText(policy().lead)).toMatch(/Yandex Metrica only if you agree.*Plausible, which sets no cookies/);
  expect(plainText(policy().blocks)).toMatch(/consent .*182 days _ym_\* /);
  expect(analyticsHosts()).toEqual(expect.arrayContaining(['https://mc.yandex.ru', 'https://plausible.io']));
  const told = checkSnapshot(readSnapshot()).warnings.filter(({ code }) => code === 'policyOmitsAnalytics');
  expect(told.map(({ file }) => file.slice(-5))).toEqual(['de.md', 'ru.md', 'tr.md']);
});

test.each([
  ['2027-06-01', { from: '06-01', until: '09-30' }, true],
  ['2027-10-01', { from: '06-01', until: '09-30' }, false],
  ['2027-01-14', { from: '12-01', until: '04-30' }, true],
  ['2027-05-31', { until: '2027-05-31' }, true],
  ['2027-06-01', { until: '2027-05-31' }, false],
])('%s within %j is %s', (day, period, expected) => {
  expect(isWithin(day, period)).toBe(expected);
});
