import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { HIDDEN_FILES } from '@/lib/hosts';
import { getSettings } from '@/lib/source/settings';
import { writeHostFiles } from '@/scripts/build/host-files';
import { HOSTILE_PATHS, OWN_SERVER, ask, redirectOf, testHostRules, type HostTraits } from '../support/host-rules';
import { startHost, type HostName } from '../support/host-servers';
import { editorOf } from '../support/scratch-site';
import { expect, ready, test } from '../support/test';

const CLOUDFLARE = { ...OWN_SERVER, ranges: false, hidden: HIDDEN_FILES, ownRouting: false };

/** Where each host's local server differs from nginx. */
const HOSTS: Record<HostName, HostTraits> = {
  nginx: OWN_SERVER,
  'Cloudflare Pages': { ...CLOUDFLARE, trailingSlash: 308, notFoundCaching: 'no-store' },
  'Cloudflare Workers': {
    ...CLOUDFLARE,
    trailingSlash: 307,
    hidden: OWN_SERVER.hidden.filter((name) => name !== '404'),
  },
  // Netlify's is its rules engine alone, without what its CDN adds.
  Netlify: { ...CLOUDFLARE, trailingSlash: 200, wholeServer: false },
};

const OWN_REDIRECTS = `# The hotel's own
/offer /en/contact 302
/plain /en/room
/şömine.php /tr/room#main 301
/old/* /en/:splat 301
/stay/:id /de/room?from=:id 301
`;

let dir: string;
let origin: string;

test.describe.configure({ mode: 'default' });

test.beforeAll(() => {
  dir = mkdtempSync(path.join(tmpdir(), 'hosts-'));
  cpSync(getSettings().outDir, `${dir}/out`, { recursive: true });
  const { write } = editorOf(dir);
  write('public/_redirects', OWN_REDIRECTS);
  write('public/_headers', '/*\n  X-Operator: own\n');
  write('out/.git/HEAD', '');
});

test.afterAll(() => rmSync(dir, { recursive: true, force: true }));

for (const [host, traits] of Object.entries(HOSTS)) {
  test.describe(host, () => {
    let server: Awaited<ReturnType<typeof startHost>>;

    test.beforeAll(async () => {
      // A first run installs the server.
      test.setTimeout(10 * 60_000);
      writeHostFiles(`${dir}/out`, `${dir}/public`, host === 'Netlify');
      server = await startHost(host as HostName, dir);
      origin = server.origin;
      await expect(() => ask(origin, '/tr')).toPass({ timeout: 60_000 });
    });
    test.afterAll(() => server?.stop());

    testHostRules(() => origin, traits);

    test('follows the hotel’s own redirects', async () => {
      for (const [from, status, to] of [
        ['/offer?promo=A', 302, '/en/contact?promo=A'],
        [encodeURI('/şömine.php'), 301, '/tr/room#main'],
        ['/old/room?promo=A', 301, '/en/room?promo=A'],
        ['/plain', 301, '/en/room'],
        ['/stay/5', 301, '/de/room?from=5'],
      ] as const) {
        expect(redirectOf(await ask(origin, from), origin), from).toEqual([status, to]);
      }
    });

    if (traits.wholeServer) {
      test('404.html takes the guest on to the page they meant', async ({ page }) => {
        await page.goto(`${origin}/fr/ROOM?promo=A#top`, { waitUntil: 'commit' });
        await page.waitForURL(`${origin}/tr/room?promo=A#top`);
        await ready(page);
      });
    }

    if (host === 'nginx') testNginx();
    else {
      test('sends the hotel’s own headers beside the site’s', async () => {
        expect((await ask(origin, '/tr')).headers).toMatchObject({
          'x-operator': 'own',
          'x-frame-options': 'SAMEORIGIN',
        });
      });
    }
  });
}

function testNginx() {
  test('sends an address with no language to that of the cookie, else to Turkish', async () => {
    const cases = [
      ['/', '', '/tr'],
      ['/?promo=A', 'lang=de', '/de?promo=A'],
      ['/contact', 'other=1; lang=ru', '/ru/contact'],
      ['/room_details', 'lang=en', '/en/room'],
      ['/home', 'lang=fr', '/tr'],
      ['/', 'lang=/evil.example', '/tr'],
    ];
    for (const [from, cookie, to] of cases) {
      const { status, headers } = await ask(origin, from, { Cookie: cookie, 'Accept-Language': 'de' });
      expect([status, headers.location], `${from} with ${cookie}`).toEqual([307, to]);
    }
    expect((await ask(origin, '/en', { Cookie: 'lang=de' })).status).toBe(200);
  });

  test('no path takes a browser off the site', async ({ page }) => {
    test.slow();
    for (const hostile of HOSTILE_PATHS.filter((entry) => entry.endsWith('/'))) {
      await page.goto(origin + hostile, { waitUntil: 'commit' });
      await page.waitForURL(`${origin}/tr`);
    }
  });
}
