import { readFileSync } from 'node:fs';
import { scratchSite } from '@/e2e/support/scratch-site';
import { FAMILY } from '@/e2e/support/searches';
import { buildEngine, getEngine } from '@/lib/booking/engine';
import { bookingLink, startLink } from '@/lib/booking/link';
import { hotelContent } from '@/lib/model/content-types/hotel';
import { checkChannels } from './check';
import { engineLinks, getChannels, getKnownChannels } from './list';

test('every channel that the page lists is found on the list', () => {
  const known = getKnownChannels();
  const channels = Object.values(getChannels()).flat();
  expect(channels.filter((text) => checkChannels(text, known)[0]?.listed !== true)).toEqual([]);
});

const ours = (booking) => buildEngine({ format: 'query', ...booking }, 'de', { childMaxAge: 11, currency: 'EUR' });

test.each([
  { url: 'https://engine.example/{lang}', hotelCode: 'OURS' },
  { url: 'https://engine.example', format: 'path', hotelSlug: 'OURS' },
  { url: 'https://engine.example', format: 'template', template: '{url}/#/OURS/{checkin}?adults={adults}' },
  { url: 'https://engine.example', format: 'template', template: '{url}/{checkin}?h=OURS&ages={childAges}' },
  { url: 'https://OURS.engine.example', engine: 'hotelrunner' },
  { url: 'https://OURS.engine.example/{lang}/booking', engine: 'exely' },
  { url: 'https://engine.example/?hotel=OURS&chain=88888', engine: 'synxis' },
  { url: 'https://engine.example/properties/OURS', engine: 'siteminder' },
  { url: 'https://engine.example/hotel/at/OURS.tr.html', engine: 'booking-com' },
])('with %j, the site’s own booking links are listed, and another hotel’s is not', (booking) => {
  const engine = ours(booking);
  const known = { phones: [], emails: [], ibans: [], links: engineLinks(engine) };
  const answers = (text: string) => checkChannels(text, known).map(({ listed }) => listed);
  const link = bookingLink(engine.handoff, { ...FAMILY, promo: 'SNOW' });
  const links = [link, engine.startUrl, startLink(engine.handoff, { promo: 'SNOW' })];
  expect(links.map(answers)).toEqual([[true], [true], [true]]);
  expect(answers(link.replace(/ours/i, 'other'))).toEqual([false]);
});

test('a hotel that takes requests has no engine to list', () => {
  expect(engineLinks(ours({ format: 'request' }))).toEqual([]);
});

test.each([
  ['TR33 0006 1005 1978 6457 8413 26', true],
  ['tr330006100519786457841326', true],
  ['TR33 0006 1005 1978 6457 8413 62', false],
  ['TR33 0006', false],
])('hotel.json takes the IBAN %j: %j', (iban, taken) => {
  const hotel = JSON.parse(readFileSync('e2e/fixtures/tiny/content/hotel.json', 'utf8'));
  expect(hotelContent.schema.safeParse({ ...hotel, contact: { ...hotel.contact, ibans: [iban] } }).success).toBe(taken);
});

test('a named engine’s link to a room is on the list', () => {
  const site = scratchSite('resort');
  site.write('content/booking.json', '{ "engine": "mews", "url": "https://app.mews.com/distributor/ours" }');
  site.set('content/rooms/room_details_1.json', 'engineCode', 'JS');
  const link = bookingLink(getEngine('de').handoff, { ...FAMILY, room: 'room_details_1' });
  const verdicts = checkChannels(link, getKnownChannels());
  site.discard();
  expect(link).toContain('mewsRoom=JS');
  expect(verdicts).toMatchObject([{ listed: true }]);
});
