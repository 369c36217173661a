import { inAllLanguages, scratchSite } from '@/e2e/support/scratch-site';
import { checkSnapshot } from '@/lib/check';
import { ICON_NAMES } from '@/lib/photos/icons';
import { emittedFiles } from '@/lib/emitted';
import { readSnapshot } from '@/lib/source/read-snapshot';
import { siteLinkResolver } from './link-targets';
import { linkedFiles } from './linked-files';

const KVKK = 'content/documents/kvkk/de.md';
const FILES = [
  'public/uploads/menu.pdf',
  'public/uploads/Menü & 50%.pdf',
  'public/uploads/spa.pdf',
  'public/old/index.html',
];

let site: ReturnType<typeof scratchSite>;
const inspect = () => {
  const snapshot = readSnapshot();
  return checkSnapshot({ ...snapshot, files: [...snapshot.files, ...FILES] });
};

beforeAll(() => {
  site = scratchSite();
  const localized = inAllLanguages('Words');
  const questions = Array.from({ length: 31 }, (_, index) => ({
    id: `q-${index + 1}`,
    title: localized,
    text: localized,
  }));
  site.write('content/faq.json', JSON.stringify({ questions }));
  site.write('content/pages/spa.json', '{ "enabled": false }');
});
afterAll(() => site.discard());

describe('a link in a German text', () => {
  let resolve: ReturnType<typeof siteLinkResolver>;
  beforeAll(() => {
    resolve = siteLinkResolver(inspect().content, 'de');
  });

  test.each([
    ['/', '/de'],
    ['/contact/', '/de/contact'],
    ['/Contact?subject=spa#form', '/de/contact?subject=spa#form'],
    ['/en/contact', '/en/contact'],
    ['/en/', '/en'],
    ['/home', '/de'],
    ['/faq#question-q-30', '/de/faq#question-q-30'],
    ['/faq#question-q-31', '/de/faq/page/2#question-q-31'],
    ['/faq/page/2#question-q-1', '/de/faq#question-q-1'],
    ['/uploads/menu.pdf#page=2', '/uploads/menu.pdf#page=2'],
    ['/uploads/Menü & 50%.pdf', '/uploads/Men%C3%BC%20%26%2050%25.pdf'],
    ['/uploads/Men%C3%BC%20%26%2050%25.pdf', '/uploads/Men%C3%BC%20%26%2050%25.pdf'],
    ['/old/', '/old/index.html'],
    ['/factsheet_en.pdf', '/factsheet_en.pdf'],
    ['/sitemap.xml', '/sitemap.xml'],
    ['/robots.txt', '/robots.txt'],
    ['/favicon.ico', '/favicon.ico'],
    ['/factsheet_fr.pdf', undefined],
    ['/food.menu.json', null],
    ['/room/page/2', '/de/room'],
    ['/offers/page/2', null],
    ['/spa', null],
    ['/en/pricing/', null],
    ['/uploads/Menu.pdf', undefined],
    ['/fr/contact', undefined],
    ['/room/none', undefined],
  ])('to %s leads to %s', (target, href) => expect(resolve(target)).toBe(href));
});

test('a text may link to each file that the build publishes for every hotel', () => {
  const paths = [...emittedFiles().keys(), ...ICON_NAMES].map((name) => `/${name}`);
  expect(paths).toContain('/factsheet_de.pdf');
  expect(paths.map(siteLinkResolver(inspect().content, 'de'))).toEqual(paths);
});

test('a text that stands in for a translation links to the reader’s language', () => {
  expect(siteLinkResolver(inspect().content, 'tr', 'ru')('/tr/contact')).toBe('/ru/contact');
});

test('the check accepts a file that is there, and guesses a misspelt one', () => {
  site.write(
    KVKK,
    '# A\n\n[a](/uploads/menu.pdf) [b](/en/contact) [c](#contact) [d](public/uploads/Menu.pdf)\n\n## Contact',
  );
  expect(inspect().errors).toMatchObject([{ code: 'deadLink', arguments: { guess: '/uploads/menu.pdf' } }]);
});

test('an entry’s linked files are those that a guest can click', () => {
  site.write(
    KVKK,
    '# A\n\n[a](/uploads/menu.pdf?v=2) <!-- [b](/uploads/spa.pdf) -->\n\n- [c][d]\n\n[d]: https://inn.example/uploads/Men%C3%BC%20%26%2050%25.pdf',
  );
  const { content } = inspect();
  const entry = content.entries.find(({ contentType }) => contentType.name === 'kvkk');
  expect(linkedFiles(content, entry)).toEqual(FILES.slice(0, 2));
});
