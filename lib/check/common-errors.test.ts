import { renameSync } from 'node:fs';
import { scratchSite } from '@/e2e/support/scratch-site';
import { diagnosticToString } from '@/lib/source/errors';
import { formatForTerminal } from '@/lib/source/format-for-terminal';
import { readSnapshot } from '@/lib/source/read-snapshot';
import { checkSnapshot } from '.';

let site: ReturnType<typeof scratchSite>;
const told = (level: 'errors' | 'warnings') =>
  checkSnapshot(readSnapshot())[level].map((found) => diagnosticToString(formatForTerminal(found)));
const ATTIC = 'content/rooms/attic.json';
const FACTS = 'date: 2027-01-14\ncategory: news\nphoto: { src: intro/1.jpg }\n';
const post = (front: string, body = 'Lead.') => `---\n${front}---\n\n${body}\n`;

function writePost(german: string, english = post('title: B\n')) {
  site.set('content/site.json', 'languages', ['de', 'en']);
  site.write('content/blog.json', '{ "categories": [{ "id": "news", "name": { "de": "Neues", "en": "News" } }] }');
  site.write('content/blog/a/index.de.md', german);
  site.write('content/blog/a/index.en.md', english);
}

jest.setTimeout(60_000);
beforeEach(() => {
  site = scratchSite();
});
afterEach(() => site.discard());

test.each([
  [post(`title: Piste #1\n${FACTS}`), /line 2\n[^]*" #"/],
  [post(`title: A\n${FACTS}meta: { title: { de: Schnee, endlich } }\n`), /line 6\n[^]*a comma/],
  [`---\ntitle: A\n${FACTS}\nLead.\n`, /line 1\n.*two --- lines/],
  [`<!-- note -->\n${post(`title: A\n${FACTS}`)}`, /the first line of the file/],
  [post(FACTS), /Write title: /],
  [post(`title: A\n${FACTS.replace(/date.*\n/, '')}`), /"date" is missing[^]*YYYY-MM-DD/],
  [post(`title: A\n${FACTS}`, 'Lead.\n\n![](scenes/herro.jpg)'), /Did you mean "scenes\/hero.jpg"/],
])('a slip in a post is one error that names its cause (%#)', (text, expected) => {
  writePost(text);
  expect(told('errors')).toEqual([expect.stringMatching(expected)]);
});

test('a title or an id may be a number, and a fact may have a note', () => {
  const comment = 'comments:\n  - { id: 1, name: D, date: 2027-01-15, text: { en: Hi } }\n';
  writePost(post(`title: 1878.50\n# a note\npopular: true # for now\n${FACTS}${comment}`));
  const { errors, content } = checkSnapshot(readSnapshot());
  expect([errors, content.entries.find(({ id }) => id === 'a').texts.get('de').title]).toEqual([[], '1878.50']);
});

test('a misspelt key in a translation is no shared fact', () => {
  writePost(post(`title: A\n${FACTS}`), post('Title: B\n'));
  expect(told('warnings')).toContainEqual(expect.stringMatching(/index.en.md: line 2[^]*Did you mean "title"/));
});

test('a translation named as in format 1 gets its new name', () => {
  writePost(post(`title: A\n${FACTS}`));
  renameSync(site.at('content/blog/a/index.en.md'), site.at('content/blog/a/en.md'));
  expect(told('errors')).toEqual([expect.stringContaining('"en.md" to be "index.en.md"')]);
});

test.each([
  ['Notepad’s .txt', () => site.write('content/rooms/loft.json.txt', '{}'), /Did you mean "loft.json"\? Rename/],
  ['a note that is not closed', () => site.set(ATTIC, 'name.en', 'Attic <!-- ask'), /name.en\n.*guests would see/],
  [
    'a misspelt folder beside listed pictures',
    () => site.set(ATTIC, 'album', { folder: 'rooms/atic', photos: [{ src: 'intro/1.jpg' }] }),
    /album.folder[^]*Did you mean "rooms\/attic"/,
  ],
])('%s is warned of', (_, slip, expected) => {
  slip();
  expect(told('warnings')).toContainEqual(expect.stringMatching(expected));
});

test.each([
  ['room-features.json', () => site.remove('content/room-features.json'), /room-features.json\n.*file is missing/],
  ['formatVersion', () => site.set('content/site.json', 'formatVersion', 1), /formatVersion\n[^]*3/],
  ['checkIn', () => site.set('content/hotel.json', 'checkIn', 14), /checkIn\n[^]*HH:MM/],
  [
    'a language’s messages',
    () => {
      const copy = '{ "contact": { "text": "A" }, "rooms": { "label": "B" } }';
      for (const language of ['tr', 'en', 'de', 'ru']) site.write(`messages/${language}.json`, copy);
      site.remove('messages/de.json');
    },
    /messages\/de.json\n.*missing/,
  ],
])('a slip with %s is one error', (_, slip, expected) => {
  slip();
  expect(told('errors')).toEqual([expect.stringMatching(expected)]);
});
