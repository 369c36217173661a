import { readFileSync, renameSync } from 'node:fs';
import { buildSync } from 'esbuild';
import { scratchSite } from '@/e2e/support/scratch-site';
import { diagnosticToString } from '@/lib/source/errors';
import { formatForTerminal } from '@/lib/source/format-for-terminal';
import { readSnapshot } from '@/lib/source/read-snapshot';
import { checkSnapshot } from '.';

let site: ReturnType<typeof scratchSite>;
const told = (level: 'errors' | 'warnings') =>
  checkSnapshot(readSnapshot())[level].map((found) => diagnosticToString(formatForTerminal(found)));
const errors = () => told('errors');
const warnings = () => told('warnings');
const matching = (...patterns: RegExp[]) => patterns.map((pattern) => expect.stringMatching(pattern));
const rename = (from: string, to: string) => renameSync(site.at(from), site.at(to));
const ATTIC = 'content/rooms/attic.json';
const POST = '---\ntitle: A\ndate: 2027-01-14\ncategory: news\nphoto: { src: intro/1.jpg }\n---\n\nLead.\n';

jest.setTimeout(60_000);
beforeEach(() => {
  site = scratchSite();
});
afterEach(() => site.discard());

test('a hotel with few files and no page copy has no error', () => {
  expect(errors()).toEqual([]);
});

test('a diagnostic is a code, a file and a path', () => {
  site.set(ATTIC, 'name.de', undefined);
  expect(checkSnapshot(readSnapshot()).errors).toMatchObject([
    { code: 'missingTranslation', file: ATTIC, path: ['name', 'de'], arguments: { language: 'de' } },
  ]);
});

test('the checks bundle for a browser', () => {
  const options = { bundle: true, write: false, platform: 'browser', logLevel: 'silent' } as const;
  expect(
    buildSync({ ...options, entryPoints: ['lib/check/index.ts', 'lib/check/launch.ts'], outdir: 'unused' }).errors,
  ).toEqual([]);
});

test('reports the errors of facts, messages, texts and photos at once', () => {
  site.write('content/hotel.json', '{ "name": ');
  site.set(ATTIC, 'fromPrice', '1.250,50');
  site.set(ATTIC, 'album', { folder: 'rooms/atic' });
  site.set(ATTIC, 'amenities', ['stoves']);
  site.set('content/site.json', 'pictures.hero.src', 'scenes/herro.jpg');
  site.set('content/site.json', 'film', { landscape: '/videos/none.mp4' });
  site.write('content/documents/kvkk/de.md', '# Titel\n\nText.\n\n{hotelNmae}');
  site.write('messages/ru.json', '{ "ui": { "close": "{a" } }');
  const found = errors();
  expect(found).toHaveLength(8);
  expect(found).toEqual(
    expect.arrayContaining(
      matching(
        /hotel.json: line 1\n/,
        /attic.json: line \d+, fromPrice[^]*1250.5/,
        /attic.json: line \d+, album.folder[^]*Did you mean "rooms\/attic"/,
        /amenities\[0\]\n.*no "stoves" in amenities of content\/room-features.json[^]*Did you mean "stove"/,
        /pictures.hero.src\n[^]*Did you mean "scenes\/hero.jpg"/,
        /film.landscape\n.*public\/videos\/none.mp4/,
        /kvkk\/de.md: line 5\n.*hotelNmae[^]*Did you mean "{hotelName}"/,
        /ru.json: line \d+, ui.close\n.*placeholder is broken/,
      ),
    ),
  );
});

test.each([
  '[]',
  'null',
  '7',
  '{}',
  '{"formatVersion": 3, "name": [null], "pictures": [], "lifts": [null], "album": 1}',
])('every file may contain %s without a crash', (contents) => {
  const names = 'hotel site booking announcement home rooms/attic events venues menu ski snow team pricing faq blog';
  for (const name of names.split(' ')) site.write(`content/${name}.json`, contents);
  site.write('messages/de.json', contents);
  expect(errors().join('\n')).toMatch(/hotel.json[^]*attic.json[^]*site.json/);
});

test.each([
  ['content/ski.json', 'content/sky.json'],
  ['content/ski.json', 'content/ski.json.txt'],
  ['content/hotel.json', 'content/Hotel.json'],
  ['messages/de.json', 'messages/de.jsn'],
  ['content/documents/kvkk/en.md', 'content/documents/kvkk/en.md.txt'],
])('%s saved as %s gets a "did you mean"', (right, wrong) => {
  rename(right, wrong);
  const [rightName, wrongName] = [right, wrong].map((file) => file.split('/').at(-1));
  expect(errors()).toEqual([expect.stringContaining(`Did you mean "${wrongName}" to be "${rightName}"?`)]);
});

test('a file that nothing reads is a warning', () => {
  rename('content/snow.json', 'content/snow-old.json');
  expect(errors()).toEqual([]);
  expect(warnings()).toEqual(expect.arrayContaining(matching(/snow-old.json\n.*does not read a file/)));
});

test('a post gets a warning while there is no blog.json, but not while the blog is switched off', () => {
  const codes = () => checkSnapshot(readSnapshot()).warnings.map(({ code }) => code);
  site.write('content/blog/a/index.tr.md', POST);
  expect(codes()).toContain('postWithoutBlog');
  site.write('content/blog.json', '{ "enabled": false }');
  expect(codes()).not.toContain('postWithoutBlog');
});

test('what is switched off is not checked, and neither are the posts of a blog that is off', () => {
  site.write('content/team.json', '{ "enabled": false, "members": 7 }');
  site.write('content/blog.json', '{ "enabled": false }');
  site.write('content/blog/a/index.tr.md', POST);
  expect(errors()).toEqual([]);
  site.write('content/blog.json', '{}');
  expect(errors()).toEqual(
    matching(/index.de.md\n.*missing/, /index.en.md/, /index.ru.md/, /line 4, category\n.*no "news"/),
  );
});

test('a post’s facts are read from one file, and its front matter has its own errors', () => {
  site.set('content/site.json', 'languages', ['de', 'en']);
  site.write('content/blog.json', '{ "categories": [{ "id": "news", "name": { "de": "Neues", "en": "News" } }] }');
  site.write('content/blog/a/index.de.md', POST);
  site.write('content/blog/a/index.en.md', '---\ntitle: B\ndate: 2027-01-15\n---\n\nLead.\n');
  expect(errors()).toEqual([]);
  expect(warnings()).toEqual(
    expect.arrayContaining(matching(/index.en.md: line 3, date\n.*read only from index.de.md/)),
  );
  site.write('content/blog/a/index.en.md', '---\ntitle: Snow: at last\n---\n\nLead.\n');
  expect(errors()).toEqual(matching(/index.en.md: line 2\n.*cannot be read/));
});

test('a picture dropped into a folder follows the listed ones, and a deleted one leaves with a warning', () => {
  site.write('content/photos/rooms/cabin/0 Şömine.JPG', readFileSync(site.at('content/photos/intro/1.jpg')));
  site.remove('content/photos/rooms/cabin/2.jpg');
  const { content, errors: none } = checkSnapshot(readSnapshot());
  expect(none).toEqual([]);
  expect(content.entries.find(({ id }) => id === 'cabin').data.album.photos.map(({ src }) => src)).toEqual(
    ['1.jpg', '10.jpg', '0 Şömine.JPG'].map((name) => `rooms/cabin/${name}`),
  );
  expect(warnings()).toEqual(
    expect.arrayContaining(matching(/no alt text in tr, en, de and ru for 0 Şömine/, /no photo "rooms\/cabin\/2.jpg"/)),
  );
});

test('twins are errors; stray files and an album inside a folder are warnings', () => {
  for (const name of ['gallery/Kış/1.jpg', 'spare/1.jpg', 'spare/1.PNG', 'spare/raw.cr2'])
    site.write(`content/photos/${name}`, '');
  expect(errors()).toEqual(matching(/spare\/1\.\w+\n.*same name/));
  expect(warnings()).toEqual(expect.arrayContaining(matching(/gallery\/Kış\n[^]*into "gallery"/, /raw.cr2/)));
});

test('characters that the fonts lack, and a number that cannot be rung, are warnings', () => {
  site.set(ATTIC, 'name.en', 'Attic ★');
  site.set('content/hotel.json', 'contact.phone', '+90 474 413 40 50 0532 111');
  const found = checkSnapshot(readSnapshot(), { fonts: () => (character) => character !== '★' }).warnings;
  expect(found).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ code: 'missingGlyphs', path: ['name', 'en'], arguments: { characters: ['★'] } }),
      expect.objectContaining({ code: 'impossiblePhone', path: ['contact', 'phone'] }),
    ]),
  );
});

test('content from a newer format is refused by name', () => {
  site.set('content/site.json', 'formatVersion', 4);
  site.write('content/hotel.json', '{ "new": true }');
  expect(errors()).toEqual(matching(/site.json: line \d+, formatVersion\n.*format 4.*up to 3/));
});

test.each([1, 2])('content in format %i is one error, which names the upgrade', (version) => {
  site.discard();
  site = scratchSite(`format-${version}`);
  expect(errors()).toEqual(matching(new RegExp(`site.json.*\\n.*format ${version}.*\\n.*npx karcam-site upgrade \\.`)));
  expect(warnings()).toEqual([]);
});

test.each([
  ['"formatVersion": 3,', '', /formatVersion\n[^]*It is 3, or 2 if/],
  ['"formatVersion"', '"formatVerison"', /Did you mean "formatVersion"/],
  ['"formatVersion": 3', '"formatVersion": "3"', /formatVersion\n[^]*3/],
  ['"formatVersion": 3', '"formatVersion": 2.5', /formatVersion\n[^]*3/],
])('a site.json with %s replaced by %j is not taken for an older format', (from, to, expected) => {
  site.replace('content/site.json', from, to);
  site.write('content/rooms.json', '{ "rooms": [] }');
  expect(errors()).toEqual(matching(expected));
  expect(errors().join()).not.toContain('karcam-site upgrade');
});

test.each([
  ['content/hotel.json', () => `{ "name": "${'a'.repeat(2_100_000)}" }`, /limit of 2 MB/],
  ['content/documents/kvkk/de.md', () => 'a '.repeat(110_000), /limit of 0.2 MB/],
  ['content/site.json', () => '['.repeat(100_000), /more than 32 levels deep/],
  ['messages/de.json', () => '{"a":'.repeat(50_000), /more than 32 levels deep/],
  ['content/documents/kvkk/de.md', () => `# A\n\n${'>'.repeat(9000)} b`, /line 3\n.*more than 32 levels deep/],
  ['content/documents/kvkk/de.md', () => `# A\n\n${'[*'.repeat(9000)}`, /more than 1000 characters/],
  ['content/snow.json', () => `{ "date": "${'9'.repeat(600_000)}", "freshSnow": 1 }`, /YYYY-MM-DD/],
])('%s beyond a limit is refused in a few lines (%#)', (file, make, expected) => {
  site.write(file, make());
  expect(errors()).toEqual(matching(expected));
  expect(errors()[0].length).toBeLessThan(800);
});

test('a file with thousands of errors gets a list of fifty', () => {
  site.set(ATTIC, 'amenities', Array(20_000).fill(1));
  expect(errors()).toHaveLength(51);
  expect(errors().at(-1)).toContain('more errors');
});
