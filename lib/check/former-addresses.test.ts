import { scratchSite } from '@/e2e/support/scratch-site';
import { hostFiles } from '@/lib/hosts';
import { resolvePath } from '@/lib/routing/redirects';
import { getRouteTable } from '@/lib/routing/routes';
import { inWords } from '@/lib/source/in-words';
import { readSnapshot } from '@/lib/source/read-snapshot';
import { getSettings } from '@/lib/source/settings';
import { checkSnapshot } from '.';

let site;
beforeEach(() => {
  site = scratchSite();
});
afterEach(() => site.discard());

function errorsOf(...pairs) {
  site.set(
    'content/site.json',
    'formerAddresses',
    pairs.map(([from, to]) => ({ from, to })),
  );
  return checkSnapshot(readSnapshot(getSettings())).errors.map((found) => inWords(found));
}

test('former addresses reach the resolver and the hosts', () => {
  const pairs = [
    ['https://old.example/Oda%20Tipleri.php', '/room'],
    ['/iletişim/', '/en/contact'],
    ['/rooms/attic.html', 'de/room/attic'],
  ];
  expect(errorsOf(...pairs)).toEqual([]);
  const table = getRouteTable();
  const asked = ['/oda%20tipleri.php', '/ileti%C5%9Fim/', '/rooms/attic.html'];
  expect(asked.map((path) => resolvePath(path, 'ru', table).path)).toEqual([
    '/tr/room',
    '/en/contact',
    '/de/room/attic',
  ]);
  expect(hostFiles(table, 'hotel')._redirects.split('\n').slice(0, 4)).toEqual([
    '/Oda%20Tipleri.php /tr/room 301',
    '/ileti%C5%9Fim /en/contact 301',
    '/ileti%C5%9Fim/ /en/contact 301',
    '/rooms/attic.html /de/room/attic 301',
  ]);
});

test.each([
  ['/index.php?page=rooms', '/room', 'from', 'no "?"'],
  ['/', '/room', 'from', 'no "?"'],
  ['//other.example/a', '/room', 'from', 'no "?"'],
  ['/a%0D%0Ab', '/room', 'from', 'no "?"'],
  ['/EN/room/', '/contact', 'from', 'already'],
  ['/old', '/room', 'from', 'already'],
  ['/a', '/en/contcat', 'to', 'Did you mean "/en/contact"?'],
  ['/a', 'https://other.example', 'to', 'Name a page'],
])('%s to %s is refused at "%s"', (from, to, key, advice) => {
  expect(errorsOf(['/old', '/'], [from, to])).toMatchObject([
    { place: expect.stringContaining(`formerAddresses[1].${key}`), fix: expect.stringContaining(advice) },
  ]);
});
