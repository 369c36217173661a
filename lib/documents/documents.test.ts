import { migrateSite } from '@/e2e/support/migrate-site';
import { scratchSite } from '@/e2e/support/scratch-site';
import { inlineText } from '@/lib/parse/markdown-tree';
import { getDocument } from '.';

let site: ReturnType<typeof scratchSite>;
beforeEach(() => {
  site = scratchSite();
});
afterEach(() => site.discard());

test('an error gives its file and line, with any line endings', () => {
  site.write('content/documents/kvkk/de.md', '# A\r\n\r\n[b](/nowhere)');
  expect(() => getDocument('kvkk', 'de')).toThrow('kvkk/de.md: line 3');
});

test('links lead to pages in the reader’s language, unless those are switched off', () => {
  site.write('content/documents/kvkk/de.md', '# A\n\n[b](/contact#form)[c](/blog)');
  expect(getDocument('kvkk', 'de').lead).toEqual([{ kind: 'link', href: '/de/contact#form', children: ['b'] }, 'c']);
});

test('a missing translation falls back to the default language, and the text reports its language', () => {
  site.write('content/documents/kvkk/tr.md', '# Aydınlatma\n\nMetin.');
  site.remove('content/documents/kvkk/ru.md');
  site.set('content/site.json', 'missingTranslations', 'use-default');
  expect(getDocument('kvkk', 'ru')).toMatchObject({ language: 'tr', title: 'Aydınlatma' });
});

test.each(['tr', 'en', 'de', 'ru'])(
  'the %s cookie policy lists what is stored, even without its placeholder',
  (locale) => {
    site.write(`content/documents/cookie_policy/${locale}.md`, '# A\n\nB.');
    const tables = getDocument('cookiePolicy', locale).blocks.filter((block) => block.kind === 'table');
    const rows = tables.flatMap((table) => table.rows.map((row) => row.map(inlineText)));
    expect(rows.map(([name]) => name)).toEqual(expect.arrayContaining(['lang', 'darkMode', 'search']));
    expect(new Set(rows.map(([, purpose]) => purpose)).size).toBe(rows.length);
  },
);

test('the cookie policy names the map service in use, and when it loads', () => {
  const lead = () => inlineText(getDocument('cookiePolicy', 'en').lead);
  expect(lead()).toContain('openstreetmap.org. The map loads with the page.');
  site.set('content/site.json', 'map', { embedUrl: 'https://www.maps.example/embed?q=1' });
  expect(lead()).toContain(' maps.example. The map loads only when you ask for it.');
});

function storedNames(locale: string): string[] {
  const tables = getDocument('cookiePolicy', locale).blocks.filter((block) => block.kind === 'table');
  return tables.flatMap((table) => table.rows.map(([name]) => inlineText(name)));
}

function switchTo(fixture: string): void {
  site.discard();
  site = scratchSite(fixture);
  if (fixture === 'format-1') migrateSite(site);
}

describe.each(['tr', 'en', 'de', 'ru'])('the %s cookie policy', (locale) => {
  test('lists no comment form and no announcement on a site without them', () => {
    expect(storedNames(locale).sort().join(' ')).toBe('darkMode draft lang lang languageHint search sentDrafts');
  });

  test.each(['resort', 'format-1'])('lists both for the %s hotel, which has them', (fixture) => {
    switchTo(fixture);
    expect(storedNames(locale)).toEqual(expect.arrayContaining(['commenter', 'announcement']));
  });
});

test('a site in one language stores no choice of language', () => {
  switchTo('guest-house');
  expect(storedNames('de').filter((name) => name.startsWith('lang'))).toEqual([]);
});

test('the cookie policy lists what each service in use may store, once', () => {
  const added = (services: object): string[] => {
    site.remove('content/measuring.json');
    const own = storedNames('en');
    site.write('content/measuring.json', JSON.stringify(services));
    return storedNames('en').filter((name) => !own.includes(name));
  };
  expect(added({ plausible: 'pa-test' })).toEqual(['referrer']);
  expect(added({ googleAnalytics: 'G-TEST', tagManager: 'GTM-TEST' })).toEqual(['consent', '_ga', '_ga_*', 'referrer']);
  expect(added({ metrica: 1 })).toEqual(['consent', '_ym_*', '_ym*', 'referrer']);
});
