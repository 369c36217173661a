import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { resolvePath } from '@/lib/routing/redirects';
import { listFiles } from '@/scripts/support/files';
import { HIDDEN_FILES, hostFiles } from '.';
import { followRedirects, parseRedirects } from './redirects-file';

const table = {
  locales: ['tr', 'en', 'de', 'ru'],
  paths: ['', 'room', 'SkiInner'],
  aliases: { home: '', ski: 'SkiInner' },
};
const files = hostFiles(table, 'www.hotel.example');

test('every rule of _redirects agrees with the resolver', () => {
  const { rules } = parseRedirects(files._redirects);
  expect(rules).toHaveLength(8);
  for (const { from, to } of rules) {
    expect(resolvePath(from, undefined, table)).toEqual({ kind: 'redirect', path: to });
  }
});

test('every rule of vercel.json agrees with the resolver, and only those for all guests are permanent', () => {
  const { redirects } = JSON.parse(files['vercel.json']);
  expect(redirects).toHaveLength(18);
  for (const { source, destination, has, statusCode } of redirects) {
    expect(resolvePath(source, has && 'de', table)).toMatchObject({ path: destination.replace(':language', 'de') });
    expect(statusCode).toBe(/^\/\w\w\//.test(source) ? 301 : 307);
  }
});

test('_headers gives no path two caching rules, which Cloudflare would join', () => {
  const cached = files._headers.split('\n\n').filter((block) => block.includes('Cache-Control'));
  expect(cached.map((block) => block.split('\n')[0])).toEqual(['/_next/static/*', '/images/*', '/theme/*']);
});

test('_headers has one block for each path, in which the hotel’s header replaces ours', () => {
  const own = '\uFEFF# Mine\r\n/*\r\n  x-frame-options: DENY\r\n/a\r\n  A: 1\r\n/*\r\n  ! Referrer-Policy\r\n';
  const blocks = hostFiles(table, 'hotel', { _headers: own })._headers.split('\n\n');
  expect(blocks.map((block) => block.split('\n')[0])).toEqual([
    '/*',
    '/site-version.json',
    '/_next/static/*',
    '/images/*',
    '/theme/*',
    '/a',
  ]);
  expect(blocks[0].match(/.*(frame-options|referrer|nosniff).*/gi)).toEqual([
    '  X-Content-Type-Options: nosniff',
    '  x-frame-options: DENY',
    '  ! Referrer-Policy',
  ]);
});

describe('the hotel’s _redirects', () => {
  const own = ['/de/ski /de/room 302', '/oda.html /tr/room # old', '/old/* /:splat 301!', '/api/* /x 200', '/* /tr'];
  const merged = hostFiles(table, 'hotel', { _redirects: own.join('\r\n') });

  test('get a status where they have none, with the site’s rules before the first pattern and no address twice', () => {
    const lines = merged._redirects.trim().split('\n');
    expect([...lines.slice(0, 2), ...lines.slice(-3)]).toEqual(
      own.with(1, '/oda.html /tr/room 301').with(4, '/* /tr 301'),
    );
    expect(lines.filter((line) => line.startsWith('/de/ski '))).toHaveLength(1);
  });

  test('reach vercel.json, but for a rewrite and a rule that would loop', () => {
    expect(parseRedirects(own.join('\n')).otherLines).toEqual([4, 5]);
    expect(JSON.parse(merged['vercel.json']).redirects.slice(0, 4)).toEqual([
      { source: '/de/ski', destination: '/de/room', statusCode: 302 },
      { source: '/oda', destination: '/tr/room', statusCode: 301 },
      { source: '/old/:splat(.*)', destination: '/:splat', statusCode: 301 },
      { source: '/tr/home', destination: '/tr', statusCode: 301 },
    ]);
  });

  test('stay text in nginx.conf', () => {
    const config = hostFiles(table, 'hotel', { _redirects: '/a";b$ /c"$host;}' })['nginx.conf'];
    expect(config).toContain(
      'if ($site_missing ~ "^/a%22;b[$]/?(?:[?]|$)") { return 301 "/c%22%24host;%7D$is_args$args"; }',
    );
  });

  test.each([
    ['/a.php /b#c', '/a.php?x=1', '/b?x=1#c'],
    ['/a.php /b', '/aXphp', undefined],
    ['/a /b?y=2', '/a/?x=1', '/b?y=2'],
    ['/a /b', '/ab', undefined],
    ['/ş /b', '/%c5%9f', '/b'],
    ['/%C5%9F /b', '/%C5%9F', '/b'],
    ['/a/:year/* https://blog.example/:splat/:year', '/a/2020/x/y', 'https://blog.example/x/y/2020'],
    ['/a/* /:splat', '/a//other.example', undefined],
    ['/a/:name /:name', '/a/\\other.example', undefined],
  ])('"%s" sends %s to %s', (line, url, target) =>
    expect(followRedirects(parseRedirects(line).rules[0], url)).toBe(target),
  );
});

test.each([
  ['/', { uri: '/index.html' }],
  ['/tr/room', { uri: '/tr/room.html' }],
  ['/logo.svg', { uri: '/logo.svg' }],
  ['/tr/room/', { statusCode: 301, headers: { location: { value: '/tr/room?promo=A%20B' } } }],
  ['//other/', { uri: '//other/.html' }],
])('the CloudFront function in the manual handles %s', (uri, expected) => {
  const manual = listFiles('docs').find((file) => file.endsWith('deploying.md'));
  const [code] = /function handler[^`]+/.exec(readFileSync(`docs/${manual}`, 'utf8'));
  const event = { request: { uri, querystring: { promo: { value: 'A%20B' } } } };
  expect(runInNewContext(`${code}; handler(event)`, { event })).toMatchObject(expected);
});

test('Cloudflare Pages and Vercel serve no other host’s file', () => {
  for (const name of ['nginx.conf', 'wrangler.json', 'not-found-worker.js', '.assetsignore', '.build-files']) {
    expect(files._redirects).toContain(`/${name} /_not-found 200\n`);
    expect(files['.vercelignore']).toContain(`/${name}\n`);
  }
  expect(files._redirects).toContain('/vercel.json /_not-found 200\n');
  expect(files['.vercelignore']).toMatch(/^\/_redirects\n\/_headers\n/);
});

test('the S3 steps in the manual upload no host’s file', () => {
  const [command] = /aws s3 sync out s3[^`]+?--cache-control/.exec(readFileSync('docs/hotel/deploying.md', 'utf8'));
  const excluded = [...command.matchAll(/--exclude '(.+?)'/g)].map(([, pattern]) => pattern);
  expect(HIDDEN_FILES.filter((name) => !excluded.includes(name.startsWith('.') ? '.*' : name))).toEqual([]);
});
