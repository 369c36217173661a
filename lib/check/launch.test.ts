import { spawnSync } from 'node:child_process';
import { scratchSite } from '@/e2e/support/scratch-site';
import { diagnosticToString } from '@/lib/source/errors';
import { formatForTerminal } from '@/lib/source/format-for-terminal';
import { readSnapshot } from '@/lib/source/read-snapshot';
import { getSettings } from '@/lib/source/settings';
import { checkSnapshot } from '.';
import { launchList } from './launch';

let site: ReturnType<typeof scratchSite>;

function tasks() {
  const settings = getSettings();
  const inspection = checkSnapshot(readSnapshot(), settings);
  const { tasks: all } = launchList(inspection, { settings, samplePictures: [], sampleFiles: [] });
  return [...all.settings, ...all.facts]
    .map((found) => formatForTerminal(found))
    .filter(({ file }) => /\.env|(hotel|booking|email)\.json/.test(file))
    .map(diagnosticToString);
}

jest.setTimeout(60_000);
beforeEach(() => {
  site = scratchSite();
  site.set('content/hotel.json', 'contact', {
    phone: '+44 20 7946 0958',
    email: 'desk@minik.test',
    website: 'https://minik.test',
  });
  site.set('content/hotel.json', 'legalName', 'Minik Turizm Ltd. Şti.');
  site.write('content/booking.json', '{ "url": "https://engine.test", "hotelCode": "77" }');
  process.env.SITE_URL = 'https://minik.test/';
  process.env.SITE_DATE = '';
  for (const name of ['SERVICE_ID', 'TEMPLATE_ID', 'PUBLIC_KEY']) process.env[`NEXT_PUBLIC_EMAILJS_${name}`] = 'key';
});
afterEach(() => site.discard());

test('own facts and settings leave nothing to do', () => {
  expect(tasks()).toEqual([]);
});

test.each([
  ['hotel', 'address.sample', true, /marked as a sample/],
  ['hotel', 'name', 'KARCAM Lodge', /sample hotel’s name/],
  ['hotel', 'contact.phone', '+90 000 000 00 00', /made up/],
  ['hotel', 'contact.otherPhones', ['+90 123 456'], /otherPhones\[0\]\n.*not a valid phone number/],
  ['hotel', 'contact.otherEmails', ['a@b.example'], /sample and does not work/],
  ['hotel', 'rating', { value: 4.5, best: 5, worst: 1, ratings: 3950, reviews: 12 }, /rating is the sample hotel’s/],
  ['booking', 'url', undefined, /No booking engine/],
  ['booking', 'hotelCode', 'SAMPLE', /hotel code/],
])('%s.json with %s as %j is a task', (name, key, value, expected) => {
  site.set(`content/${name}.json`, key, value);
  expect(tasks()).toEqual([expect.stringMatching(expected)]);
});

test.each([
  ['SITE_URL', 'http://localhost:3000'],
  ['SITE_NOINDEX', '1'],
  ['BOOKING_URL', 'https://booking.example/{lang}'],
  ['NEXT_PUBLIC_EMAILJS_PUBLIC_KEY', 'AbC123'],
])('%s=%s is a task', (name, value) => {
  process.env[name] = value;
  expect(tasks()).toEqual([expect.stringContaining(name.replace('PUBLIC_KEY', ''))]);
});

test.each([
  ['https://minik.test', 0],
  ['https://minik.test/en/', 0],
  ['https://chain.test/hotels/minik', 1],
  [undefined, 1],
])('without SITE_URL, the website %s leaves %i to do', (website, count) => {
  process.env.SITE_URL = '';
  site.set('content/hotel.json', 'contact.website', website);
  expect(tasks()).toEqual(Array(count).fill(expect.stringContaining('SITE_URL')));
});

test('a fixed day is a task', () => {
  process.env.SITE_DATE = '2027-03-01';
  expect(tasks()).toEqual([expect.stringContaining('SITE_DATE')]);
});

test('missing EmailJS keys are a task', () => {
  for (const name of ['SERVICE_ID', 'TEMPLATE_ID', 'PUBLIC_KEY']) process.env[`NEXT_PUBLIC_EMAILJS_${name}`] = '';
  expect(tasks()).toEqual([expect.stringContaining('three EmailJS keys')]);
});

test('an example key in the content is a task for that file', () => {
  for (const name of ['SERVICE_ID', 'TEMPLATE_ID', 'PUBLIC_KEY']) process.env[`NEXT_PUBLIC_EMAILJS_${name}`] = '';
  site.write(
    'content/email.json',
    '{ "serviceId": "service_abc123", "templateId": "template_a", "publicKey": "kkkk" }',
  );
  expect(tasks()).toEqual([expect.stringMatching(/content\/email\.json.*example/s)]);
});

test('an error that stops the build stops the launch', () => {
  site.write('content/hotel.json', '{');
  const { status, stdout } = spawnSync('node', ['scripts/new/cli.mjs', 'check:launch'], {
    encoding: 'utf8',
    env: process.env,
  });
  expect([status, stdout]).toEqual([1, expect.stringMatching(/Build errors\n\[ \] .*hotel\.json/)]);
});
