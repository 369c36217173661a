import { NextRequest } from 'next/server';
import { scratchSite } from '@/e2e/support/scratch-site';
import { hostFiles } from '@/lib/hosts';
import { resolvePath } from '@/lib/routing/redirects';
import { getRouteTable } from '@/lib/routing/routes';
import { formatForTerminal } from '@/lib/source/format-for-terminal';
import { readSnapshot } from '@/lib/source/read-snapshot';
import { getSettings } from '@/lib/source/settings';
import { middleware } from '@/middleware';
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
  return checkSnapshot(readSnapshot(getSettings())).errors.map((found) => formatForTerminal(found));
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
  ['/zimmer-%26-preise/', ['/zimmer-%26-preise/', '/zimmer-%26-preise', '/zimmer-&-preise/']],
  ['/zimmer-&-preise', ['/zimmer-%26-preise/', '/zimmer-&-preise']],
  ['/gr%c3%bc%c3%9fe/', ['/gr%c3%bc%c3%9fe/', '/gr%C3%BC%C3%9Fe/']],
  ['/a%2Cb+(c)', ['/a%2Cb+(c)', '/a,b+(c)', '/a%2Cb%2B%28c%29']],
  ['/100%25-ski/', ['/100%25-ski/', '/100%25-ski']],
  ['/100%-ski/', ['/100%25-ski/']],
  ['/gru%CC%88n', ['/gru%CC%88n', '/gr%C3%BCn']],
])('%s is forwarded for good in each spelling, on every host', (from, requests) => {
  expect(errorsOf([from, '/de/room'])).toEqual([]);
  const table = getRouteTable();
  const files = hostFiles(table, 'hotel');
  const nginxRules = [...files['nginx.conf'].matchAll(/~ "(.*)"\) \{ return 301 "\/de\/room\$/g)];
  const vercelSources = JSON.parse(files['vercel.json']).redirects.map(({ source }) => source.replaceAll('\\', ''));
  for (const request of requests) {
    expect(resolvePath(request, 'ru', table)).toEqual({ kind: 'redirect', path: '/de/room', permanent: true });
    expect(files._redirects.split('\n')).toContain(`${request} /de/room 301`);
    expect(nginxRules.some(([, pattern]) => new RegExp(pattern).test(request))).toBe(true);
    expect(vercelSources).toContain(request.replace(/\/$/, ''));
  }
});

test('a former address of a page that is off leads to its list, or else to the home page', () => {
  site.write('content/pages/spa.json', '{ "enabled": false }');
  site.write('content/rooms/cellar.json', '{ "enabled": false }');
  site.write('content/offers/week.json', '{ "enabled": false }');
  const targets = ['/en/spa', '/de/room/cellar', 'offers/week', '/ru/room/page/2'];
  expect(errorsOf(...targets.map((to, index) => [`/old-${index}.php`, to]))).toEqual([]);
  const fallbacks = ['/en', '/de/room', '/tr', '/ru/room'];
  expect(getRouteTable().former.map(([, to]) => to)).toEqual(fallbacks);
  const warnings = checkSnapshot(readSnapshot()).warnings.filter(({ code }) => code === 'redirectTargetUnpublished');
  expect(warnings.map((found) => found.arguments.address)).toEqual(fallbacks);
});

test('the middleware answers a former address with 301', () => {
  errorsOf(['/zimmer-%26-preise/', '/de/room']);
  const { status, headers } = middleware(new NextRequest('http://localhost/zimmer-%26-preise/?a=1'));
  expect([status, headers.get('location')]).toEqual([301, 'http://localhost/de/room?a=1']);
});

test.each([
  ['/index.php?page=rooms', '/room', 'from', 'no "?"'],
  ['/', '/room', 'from', 'other than the home page'],
  ['//other.example/a', '/room', 'from', 'starting with a single "/"'],
  ['/a%0D%0Ab', '/room', 'from', 'URL of one page'],
  ['/ileti%FEim', '/room', 'from', 'UTF-8'],
  ['/a', '/en/room/page/x', 'to', 'Use a page'],
  ['/EN/room/', '/contact', 'from', 'already'],
  ['/old', '/room', 'from', 'already'],
  ['/a', '/en/contcat', 'to', 'Did you mean "/en/contact"?'],
  ['/a', 'https://other.example', 'to', 'Use a page'],
])('%s to %s is refused at "%s"', (from, to, key, advice) => {
  expect(errorsOf(['/old', '/'], [from, to])).toMatchObject([
    { place: expect.stringContaining(`formerAddresses[1].${key}`), fix: expect.stringContaining(advice) },
  ]);
});

test('the longest list that is allowed keeps every address as written, within Cloudflare’s 2,000 rules', () => {
  const pairs = Array.from({ length: 901 }, (_, index) => [`/a-%26-${index}`, '/de/room']);
  expect(errorsOf(...pairs)).toHaveLength(1);
  const allowed = pairs.slice(1);
  expect(errorsOf(...allowed)).toEqual([]);
  const sources = hostFiles(getRouteTable(), 'hotel')
    ._redirects.split('\n')
    .map((line) => line.split(' ')[0]);
  expect(allowed.flatMap(([from]) => [from, `${from}/`]).filter((from) => !sources.includes(from))).toEqual([]);
  expect(sources.length).toBeLessThan(2000);
});
