import { checkSnapshot } from '@/lib/check';
import { diagnosticToString } from '@/lib/source/errors';
import { formatForTerminal } from '@/lib/source/format-for-terminal';
import { hasEngine } from './booking';
import { bookingContent } from './booking';

const url = 'https://booking.example/{lang}';
const SYNXIS = 'https://be.synxis.com/?hotel=99999';
const template = (text) => ({ url, format: 'template', template: text });
const photo = { src: 'a.jpg' };
const SITE = {
  formatVersion: 3,
  languages: ['tr', 'en'],
  pictures: { hero: photo, closing: photo, share: photo, map: photo, banner: photo },
};

/** What the check says of booking.json and of BOOKING_URL. */
function check(booking, bookingUrl?) {
  const files = { 'content/site.json': SITE, 'content/booking.json': booking };
  const texts = new Map(Object.entries(files).map(([file, value]) => [file, JSON.stringify(value)]));
  const { errors, warnings, content } = checkSnapshot(
    { texts, undecodable: new Map(), files: [], diagnostics: [] },
    { bookingUrl },
  );
  const told = (diagnostics) =>
    diagnostics
      .filter(({ file }) => /booking|env/.test(file))
      .map((diagnostic) => diagnosticToString(formatForTerminal(diagnostic)))
      .join('\n');
  return { errors: told(errors), warnings: told(warnings), connected: hasEngine(content) };
}

test.each([
  { engine: 'synxis', url: SYNXIS },
  { engine: 'seekda', url },
  { url },
  { url: SYNXIS },
  { url: { tr: SYNXIS, en: SYNXIS } },
  { format: 'request' },
  template('{url}?r={roomCode}'),
])('%j is all that a hotel writes', (booking) =>
  expect(check(booking)).toEqual({ errors: '', warnings: '', connected: true }),
);

test.each([
  [{ url: 'https://be.synxis.com/' }, undefined, /does not identify a hotel/],
  [{ engine: 'seekda', url }, 'https://demo.hotelrunner.com', /BOOKING_URL[^]*"engine": "hotelrunner"/],
  [{ engine: 'seekda', url: SYNXIS }, undefined, /"engine": "synxis"/],
])('for %j it warns, and stops no build', (booking, setting, advice) => {
  expect(check(booking, setting)).toMatchObject({ errors: '', warnings: expect.stringMatching(advice) });
});

test.each([
  [{ url: 'https://booking.example/{language}' }, /https:\/\//],
  [{ url: 'https://https://booking.example' }, /https:\/\//],
  [{ url: 'javascript:alert(1)' }, /https:\/\//],
  [{ url: { tr: url } }, /one for each/],
  [{ engine: 'synxsis', url }, /Did you mean "synxis"/],
  [{ engine: 'synxis' }, /Add "url"/],
  [{ engine: 'synxis', url: 'https://be.synxis.com/' }, /does not identify a hotel/],
  [{ engine: 'mews', url, format: 'request' }, /either "engine" or "format"/],
  [{ engine: 'exely', url, promoParameter: 'code=' }, /only the parameter’s name/],
  [{ url, promoParameter: 'code' }, /only with "engine"/],
  [{ url, format: 'path' }, /needs "hotelSlug"/],
  [{ url, format: 'template' }, /needs "template"/],
  [{ url, template: '{url}' }, /only with "format"/],
  [template('{url}?a={adult}'), /\{adult\} is not a placeholder/],
  [template('{url}?a={checkin:dd.mm}'), /take a pattern/],
  [template('{url}?a={checkin'), /unmatched brace/],
  [template('{promo}'), /must start with/],
  [template('{url}?h={hotelCode}'), /not set/],
  [{ format: 'template', template: 'https://booking.example/{checkin}' }, /start page/],
])('refuses %j', (booking, cause) => {
  expect(check(booking).errors).toMatch(cause);
});

test.each([' www.booking.example/{lang}', '\u200ehttps://www.booking.example/{lang}'])('%j is understood', (typed) => {
  expect(bookingContent.schema.parse({ url: typed }).url).toBe('https://www.booking.example/{lang}');
});
