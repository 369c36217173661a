import { cpSync, existsSync, rmSync } from 'node:fs';
import { copyProject, serve } from '../support/project';
import { editorOf, inAllLanguages } from '../support/scratch-site';
import { expect, interceptMaps, open, test, words } from '../support/test';

const SERVICES = /googletagmanager\.com|mc\.yandex\.ru|plausible\.io/;
const t = words('en', 'measuring');

let site: ReturnType<typeof editorOf>;
let server: Awaited<ReturnType<typeof serve>>;

test.describe.configure({ mode: 'default' });

test.beforeAll(async () => {
  test.setTimeout(10 * 60_000);
  site = editorOf(copyProject('measuring'));
  for (const folder of ['content', 'messages']) site.remove(folder);
  cpSync('e2e/fixtures/tiny', site.at(''), { recursive: true });
  const ids = { googleAnalytics: 'G-TEST1234', tagManager: 'GTM-TEST12', metrica: 77, plausible: 'pa-test' };
  site.write(
    'content/measuring.json',
    JSON.stringify({ ...ids, verification: { bing: '<meta content="AB12CD34EF" />' } }),
  );
  const licences = Object.entries({ old: '2020-01-01', fire: '2900-05-31', lift: undefined }).map(([id, expires]) => {
    site.write(`public/documents/${id}.pdf`, '%PDF');
    return {
      id,
      name: inAllLanguages(id),
      issuer: inAllLanguages('Authority'),
      document: `/documents/${id}.pdf`,
      expires,
    };
  });
  site.write('content/licences.json', JSON.stringify({ licences }));
  server = await serve(site.at(''), 'npm start');
});

test.afterAll(async () => {
  await server?.stop();
  rmSync(site.at(''), { recursive: true, force: true });
});

/** Stands in for the services, and gives the hosts that were asked. */
async function interceptServices(page) {
  const asked: string[] = [];
  await interceptMaps(page);
  await page.route(SERVICES, (route) => {
    asked.push(new URL(route.request().url()).hostname);
    return route.fulfill({ contentType: 'text/javascript', body: '' });
  });
  return asked;
}

test('a guest who refuses is not asked again, and only the cookieless service loads', async ({ page }) => {
  const asked = await interceptServices(page);
  await open(page, `${server.url}/en`);
  const [accept, refuse] = ['accept', 'refuse'].map((key) => page.getByRole('button', { name: t(key), exact: true }));
  await expect(refuse).toBeVisible();
  expect((await refuse.boundingBox()).width).toBeCloseTo((await accept.boundingBox()).width, 0);
  await refuse.click();
  await open(page, `${server.url}/en/contact`);
  await expect.poll(() => asked).toEqual(['plausible.io', 'plausible.io']);
  await expect(refuse).toBeHidden();
  await expect(page.locator('meta[name="msvalidate.01"]')).toHaveAttribute('content', 'AB12CD34EF');
});

test('after a yes the services get the campaign and the events, never the party, until it is withdrawn', async ({
  page,
}) => {
  const asked = await interceptServices(page);
  await open(page, `${server.url}/en?utm_source=ad&adults=2&children=4`);
  await page.getByRole('button', { name: t('accept') }).click();
  await expect.poll(() => new Set(asked).size).toBe(3);
  const popup = page.waitForEvent('popup');
  await page.locator('#booking [type=submit]').click();
  await (await popup).close();
  const queued = await page.evaluate(() =>
    [window.dataLayer, window.ym.a, window.plausible.q].map((calls) => JSON.stringify(calls)),
  );
  for (const calls of queued) {
    expect(calls).toMatch(/utm_source=ad[^]*"search"[^]*"booking_handoff"/);
    expect(calls).not.toMatch(/children|adults|checkin/);
  }

  await page.context().addCookies([{ name: '_ga', value: '1', url: server.url }]);
  await page.getByRole('button', { name: t('settings') }).click();
  asked.length = 0;
  await page.getByRole('button', { name: t('refuse') }).click();
  await expect.poll(() => asked).toEqual(['plausible.io']);
  expect((await page.context().cookies()).map(({ name }) => name)).toEqual(['consent']);
});

test('an expired licence leaves the export, and one that expires later leaves the page by itself', async ({ page }) => {
  await interceptServices(page);
  expect(['old', 'fire'].map((id) => existsSync(site.at(`out/documents/${id}.pdf`)))).toEqual([false, true]);
  await open(page, `${server.url}/en/licences`);
  await expect(page.locator('main h2')).toHaveText(['fire', 'lift']);
  await page.clock.setFixedTime(new Date('2900-06-02'));
  await open(page, `${server.url}/en/licences`);
  await expect(page.locator('main h2')).toHaveText(['lift']);
});
