import { readFileSync } from 'node:fs';
import { migrateSite } from '@/e2e/support/migrate-site';
import { scratchSite } from '@/e2e/support/scratch-site';
import { checkSnapshot } from '@/lib/check';
import { getDocument } from '@/lib/documents';
import { localize, getTranslator } from '@/lib/messages/translator';
import { postContent } from '@/lib/model/content-types/blog';
import { listLeaves } from '@/lib/model/values';
import { parseJson } from '@/lib/parse/json-source';
import { hasPage } from '@/lib/routing/routes';
import { getRooms, list } from '@/lib/source/content';
import { diagnosticToString } from '@/lib/source/errors';
import { formatForTerminal } from '@/lib/source/format-for-terminal';
import { readSnapshot } from '@/lib/source/read-snapshot';
import { migrate } from '..';

let site: ReturnType<typeof scratchSite>;
const errors = () => checkSnapshot(readSnapshot()).errors.map((found) => diagnosticToString(formatForTerminal(found)));

const upgrade = () => migrateSite(site);

jest.setTimeout(60_000);
beforeEach(() => {
  site = scratchSite('format-1');
});
afterEach(() => site.discard());

test('the hotel reads the same after the migration', () => {
  upgrade();
  expect(getRooms().map(({ id, fromPrice, album }) => [id, fromPrice, album.folder])).toEqual([
    ['hayloft', 140, 'rooms/hayloft'],
    ['room_details_3', undefined, 'rooms/mill'],
  ]);
  expect(localize('en', getRooms()[0].name)).toBe('The Hayloft');
  expect(getRooms()[0].album.photos[0].alt.de).toBe('Almbild 24');
  expect(getTranslator('en')('navigation.book')).toBe('Reserve your stay');
  expect(['team', 'pricing', 'blog', 'gallery'].map(hasPage)).toEqual([false, true, true, true]);
  expect(['faq', 'arrival', 'offers'].filter(hasPage)).toEqual([]);
  expect(list(postContent)).toMatchObject([{ id: 'first-snow', date: '2026-11-21', comments: [{ id: '1' }] }]);
});

test('a comment follows its value into another file, and a file that needs no change gets none', () => {
  const before = readSnapshot();
  const after = migrate(before);
  expect(after.texts.get('content/rooms/hayloft.json')).toMatch(/\/\/ low season\n\s*"fromPrice": 140/);
  expect(after.texts.get('content/hotel.json')).toBe(before.texts.get('content/hotel.json'));
});

test.each(['tr', 'en', 'de', 'ru'])('no message in %s is lost, unless it is one of the product’s', (language) => {
  const file = `messages/${language}.json`;
  const leavesIn = (text) => listLeaves(parseJson(file, text).value);
  // With a suffix, no message is one that the release had.
  const edited = site.read(file).replace(/^(\s*"[\w-]+": ".*)"(,?)$/gm, '$1 (edited)"$2');
  site.write(file, edited);
  const allText = [...migrate(readSnapshot()).texts.values()].join();
  const texts = leavesIn(edited).map(({ value }) => JSON.stringify(value).slice(1, -1));
  expect(texts.length).toBeGreaterThan(700);
  expect(texts.filter((text) => !allText.includes(text))).toEqual([]);
});

test('unchanged interface messages are handed back to the product', () => {
  upgrade();
  const { value } = parseJson('', site.read('messages/en.json'));
  expect([value.navigation.book, value.ui?.close, value.unused.rooms.types.room_details_2.name]).toEqual([
    'Reserve your stay',
    undefined,
    'King Suite',
  ]);
});

test.each([
  ['content/rooms.json', '140,', '1.250,', /rooms.json: line 12\n.*two ways/],
  ['content/rooms.json', '"area": 27,', '"area": 27, "area": 28,', /rooms.json: line 8\n.*"area" is given twice/],
  ['content/rooms.json', '"area": 27,', '"area": 27', /rooms.json: line 9\n.*not valid JSON/],
  ['content/rooms.json', '"area": 27,', '"name": "Loft",', /rooms.json: line 8\n.*"name".*overwritten/],
  ['content/rooms.json', '"id": "room_details_3"', '"id": "a b"', /rooms.json: line 18\n.*"id"/],
  ['content/rooms.json', '"id": "room_details_3"', '"id": "Hayloft"', /rooms.json: line 18\n.*"id"/],
  ['content/site.json', '"team"', '"taem"', /site.json: line 4\n.*"pages"/],
  ['content/site.json', '"map": {', '"map" {', /site.json: line 14\n.*not valid JSON/],
  ['content/blog.json', '"date"', '"title": "Snow", "date"', /blog.json: line 6\n.*title/],
])('%s with %s replaced by %s is reported by its old name and line', (file, from, to, expected) => {
  site.replace(file, from, to);
  expect(upgrade).toThrow(expected);
});

test.each([
  ['content/rooms.json', 'rooms.1.area', 'big', /rooms\/room_details_3.json: line \d+, area\n/],
  ['content/rooms.json', 'rooms.0.photos', 'rooms/haylof', /album.folder\n[^]*Did you mean "rooms\/hayloft"/],
  ['content/rooms.json', 'rooms.0.view', 'medow', /hayloft.json: line \d+, view\n[^]*"meadow"/],
  ['content/site.json', 'pictures.hero', 'hero/lanscape', /site.json: line \d+, pictures.hero.src\n.*no photo/],
  ['content/site.json', 'missingTranslations', 'turkish', /site.json: line \d+, missingTranslations\n/],
  ['content/blog.json', 'posts.0.date', '21.11.2026', /index.tr.md: line \d+, date\n/],
  ['messages/de.json', 'rooms.types.hayloft', undefined, /hayloft.json: line \d+, name.de\n.*These texts/],
  ['messages/ru.json', 'rooms.types.hayloft.name', '{a', /hayloft.json: line \d+, name.ru\n.*broken/],
])('an error in %s at %s that loses nothing is carried over for the check', (file, key, value, expected) => {
  site.set(file, key, value);
  upgrade();
  expect(errors()).toEqual([expect.stringMatching(expected)]);
});

describe.each(['messages/de.json', 'content/rooms.json', 'content/blog.json', 'content/photos/gallery/photos.json'])(
  'a broken %s',
  (file) => {
    test.each(['{ "a": ', '[]', 'null', '', Buffer.from([123, 0xfe, 0xfd, 125])])(
      'containing %j is one error',
      (text) => {
        site.write(file, text);
        expect(upgrade).toThrow(expect.objectContaining({ diagnostics: [expect.objectContaining({ file })] }));
      },
    );
  },
);

test('values of the wrong type are reported without a crash', () => {
  const contents = '{"rooms": [null, 1, {"id": {}}, {"id": "a", "photos": 1}], "posts": [[]], "lifts": [null]}';
  for (const file of readSnapshot().texts.keys()) if (/(?<!site)\.json$/.test(file)) site.write(file, contents);
  expect(upgrade).toThrow(/rooms.json: line 1[^]*blog.json: line 1/);
});

test('a picture that is described twice keeps both descriptions', () => {
  site.replace('content/photos/gallery/photos.json', '{', '{ "01-MILL.png": { "alt": { "en": "The other mill" } },');
  upgrade();
  expect(site.read('content/other-photos.json')).toContain('The other mill');
});

test('a file is never overwritten by one that is set aside', () => {
  site.write('content/theme.json', '{}');
  site.write('content/unused/theme.json', '{ "mine": true }');
  expect(upgrade).toThrow(/unused\/theme.json\n.*needs this name/);
});

test('spare copies and drafts that format 1 did not read pass, and outlive an upgrade', () => {
  const spare = [
    'rooms/old.json',
    'rooms/hayloft.json',
    'gallery.json',
    'theme.json',
    'pages/spa.json',
    'blog/first-snow/index.tr.md',
  ];
  for (const name of spare) site.write(`content/${name}`, `{ "note": "${name}" } // mine`);
  site.write('content/blog/draft/tr.md', Buffer.from([35, 32, 0xfe, 0xfd]));
  upgrade();
  expect([errors(), getRooms().length]).toEqual([[], 2]);
  for (const name of spare) expect(site.read(`content/unused/${name}`)).toBe(`{ "note": "${name}" } // mine`);
});

test('a room and a post of one name both keep their title for search engines', () => {
  site.set('content/rooms.json', 'rooms.0.id', 'first-snow');
  for (const language of ['tr', 'en', 'de', 'ru']) {
    site.replace(
      `messages/${language}.json`,
      '"types": {',
      '"types": { "first-snow": { "name": "A", "summary": "B", "description": "C" },',
    );
    site.set(`messages/${language}.json`, 'meta.first-snow', { title: 'Shared' });
  }
  upgrade();
  expect([getRooms()[0].meta?.title?.en, list(postContent)[0].meta?.title?.en]).toEqual(['Shared', 'Shared']);
});

test('all that format 1 let pass still passes', () => {
  site.write('content/team.json', '{ broken');
  site.write('content/rooms.json', Buffer.from(site.read('content/rooms.json'), 'utf16le'));
  site.write(
    'content/site.json',
    Buffer.from(site.read('content/site.json').replace('"fail"', '"use-turkish"'), 'utf16le').swap16(),
  );
  site.write('content/blog/withdrawn/tr.md', 'No title, {unknown}');
  site.remove('content/documents/kvkk/ru.md');
  site.set('messages/en.json', 'rooms.types.room_details_2.name', 'For {whom}');
  site.set('messages/de.json', 'rooms.types.hayloft', undefined);
  upgrade();
  expect([errors(), getDocument('kvkk', 'ru').language, site.read('content/team-off.json')]).toEqual([
    [],
    'tr',
    '{ broken',
  ]);
});

test('a switched-off file that is not text is set aside with its bytes', () => {
  const bytes = Buffer.from([123, 0xfe, 0xfd, 125]);
  site.write('content/team.json', bytes);
  upgrade();
  expect(errors()).toEqual([]);
  expect(readFileSync(site.at('content/team-off.json'))).toEqual(bytes);
});

test('a blog that is off keeps every post’s entry, whatever its id', () => {
  const post = (id, date) => ({ id, date, category: 'forest' });
  const posts = [post('old news', '2020-01-01'), post('old news', '2020-02-02'), post('../a', '2020-03-03'), 'draft'];
  site.set('content/site.json', 'pages.blog', false);
  site.set('content/blog.json', 'posts', posts);
  site.write('content/blog/old news/tr.md', '# Eski\n\nHaber.\n');
  upgrade();
  expect(site.read('content/blog/old news/index.tr.md')).toMatch(/title: Eski\n[^]*date: 2020-01-01\n[^]*Haber/);
  expect(JSON.parse(site.read('content/unused/posts-of-blog.json'))).toEqual({ posts: posts.slice(1) });
  expect(errors()).toEqual([]);
});

test('a note inside a post’s sample mark is kept', () => {
  const text = '<!-- sample: ask Ayşe\nabout the date -->\n\n# Kar\n\nGiriş.\n';
  site.write('content/blog/first-snow/tr.md', text);
  upgrade();
  expect(site.read('content/blog/first-snow/index.tr.md')).toMatch(
    /sample: true\n[^]*<!-- Note: ask Ayşe\nabout the date -->\n\nGiriş/,
  );
  expect(errors()).toEqual([]);
});
