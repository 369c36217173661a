import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { clearContentCache } from '@/lib/source/content';
import { searchDocuments } from './documents';

const words = (en: string) => ({ tr: 'tr', en, de: 'de', ru: 'ru' });
let folder: string;

function write(file: string, data: object) {
  writeFileSync(path.join(folder, file), JSON.stringify(data));
  clearContentCache();
}

beforeEach(() => {
  folder = mkdtempSync(path.join(tmpdir(), 'search-'));
  cpSync('e2e/fixtures/tiny/content', folder, { recursive: true });
  jest.replaceProperty(process, 'env', {
    ...process.env,
    CONTENT_DIR: folder,
    MESSAGES_DIR: 'e2e/fixtures/tiny/messages',
  });
});
afterEach(() => {
  jest.restoreAllMocks();
  rmSync(folder, { recursive: true });
});

test('pages, rooms and documents are in it, and notices are not', () => {
  const hrefs = searchDocuments('en').map(({ href }) => href);
  expect(hrefs).toEqual(expect.arrayContaining(['/en', '/en/contact', '/en/room/attic', '/en/room/cabin', '/en/kvkk']));
  expect(hrefs).not.toContain('/en/booking_notice');
});

test('a named item is a separate result, with its placeholders filled in, if a page shows it', () => {
  const found = () => searchDocuments('en').filter(({ title }) => title === 'Dogs?');
  write('site.json', { formatVersion: 3, disabledPages: ['faq'] });
  write('faq.json', {
    questions: [{ id: 'dogs', title: words('Dogs?'), text: words('Ask {hotelName}.') }],
  });
  expect(found()).toEqual([]);

  const plan = { id: 'spa', name: words('Spa day'), text: words('Warm.'), price: 1, per: 'day' };
  write('pricing.json', { plans: [{ ...plan, features: [{ id: 'tea', name: words('Tea') }] }] });
  expect(found()).toMatchObject([{ href: '/en/pricing#question-dogs', text: 'Ask Minik Lodge.' }]);
  expect(searchDocuments('en')).toContainEqual(
    expect.objectContaining({ href: '/en/pricing#plans', title: 'Spa day', text: 'Warm. Tea' }),
  );
});

test('questions, policies, offers and the hotel’s own pages link to their page and anchor', () => {
  const topic = (id: string) => ({ id, name: words(id), text: words('Yes.') });
  const texts = { summary: words('Warm.') };
  for (const name of ['offers', 'pages']) mkdirSync(path.join(folder, name));
  write('faq.json', { questions: [{ id: 'dogs', title: words('Dogs?'), text: words('Yes.') }] });
  write('arrival.json', { ways: [topic('air')], policies: [topic('pets')] });
  write('pages/spa.json', {
    ...texts,
    title: words('Spa'),
    blocks: [{ type: 'text', id: 'a', text: words('Marble.') }],
  });
  const stay = { from: '2027-03-01', until: '2027-03-10' };
  write('offers/week.json', {
    ...texts,
    name: words('Week'),
    description: words('Sun.'),
    stay,
    album: { folder: 'intro' },
  });

  const found = (title: string) => searchDocuments('en').find((other) => other.title === title);
  expect(['Dogs?', 'air', 'pets', 'Spa', 'Week'].map(found)).toMatchObject([
    { href: '/en/faq#question-dogs' },
    { href: '/en/arrival#ways' },
    { href: '/en/arrival#policies-pets' },
    { href: '/en/spa', text: 'Warm. Marble.' },
    { href: '/en/offers/week', period: { until: '2027-03-09' } },
  ]);
});

test('a page is found by the names of only those documents that it lists in the language', () => {
  const row = (name: string, language?: string) => ({ name: words(name), file: '/a.pdf', language });
  const blocks = [
    {
      type: 'documents',
      id: 'a',
      documents: [row('All'), row('English', 'en'), row('German', 'de'), row('French', 'fr')],
    },
    { type: 'documents', id: 'b', documents: [row('Only', 'de')] },
  ];
  mkdirSync(path.join(folder, 'pages'));
  write('pages/spa.json', { title: words('Spa'), summary: words('Warm.'), blocks });
  const { text } = searchDocuments('en').find(({ href }) => href === '/en/spa');
  expect(text.match(/\w+/g)).toEqual(['Warm', 'All', 'English', 'Only']);
});
