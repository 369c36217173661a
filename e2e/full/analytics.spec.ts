import { cpSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { BrowserContext, Page } from '@playwright/test';
import { CONSENT_PENDING } from '@/components/layout/analytics/consent-pending';
import { createProviders, OTHER_HOST } from '../support/analytics-providers';
import { goBack, testWithCache as plainTestWithCache } from '../support/back-forward-cache';
import { bookingForm, handedOverBy, newTabFrom } from '../support/booking';
import { GUEST, mailForm } from '../support/mail';
import { copyProject, serve } from '../support/project';
import { launchFirefox } from '../support/real-browsers/firefox';
import { guestIn, PATIENCE } from '../support/real-browsers/guest';
import { startProxy } from '../support/real-browsers/proxy';
import { launchWebKit } from '../support/real-browsers/webkit';
import { editorOf, inAllLanguages } from '../support/scratch-site';
import { TRIAL_SETTINGS } from '../support/sites';
import { expect, interceptEmail, interceptEngine, interceptMaps, interceptPages } from '../support/test';
import { messagesFor, open, ready, test as plainTest } from '../support/test';

/** A subdomain, so that tags set their cookies on its parent. */
const HOTEL = 'https://ski.hotel.example';
const SEARCH = 'checkin=2040-02-10&checkout=2040-02-14&adults=2&children=4';
const FRAME = 'iframe[src^="/analytics_frame"]';
const MESSAGE = 'Zebra crossing';
const GUEST_DATA = /2040|check-?in|children|adult|Zebra|Ayşe|Ay%C5%9Fe|ayse/i;
/** After a refusal the frame blocks the last hit of Google's tag, and the browser logs that. */
const BLOCKED_HIT = /google-analytics\.com\/g\/collect/;
const t = messagesFor('en', 'measuring');

let site: ReturnType<typeof editorOf>;
let server: Awaited<ReturnType<typeof serve>>;

type Providers = ReturnType<typeof createProviders>;

/**
 * A proxy answers for the hotel and the providers. Playwright's own routes miss requests of a page that is closing or
 * was just restored, and those are the ones that a refusal must stop.
 */
const fixtures = {
  // eslint-disable-next-line no-empty-pattern -- Playwright demands the pattern.
  providers: ({}, run) => run(createProviders()),
  async proxyPort({ providers }, run) {
    const proxy = await startProxy({
      ...providers.stubs,
      [HOTEL]: ({ pathname, search }) =>
        fetch(server.url + pathname + search, { redirect: 'manual', headers: { 'Accept-Encoding': 'identity' } }),
    });
    await run(proxy.port);
    proxy.close();
  },
  proxy: ({ proxyPort }, run) => run({ server: `http://127.0.0.1:${proxyPort}` }),
  ignoreHTTPSErrors: true,
  async page({ page, context, providers }, run) {
    const proxied = [HOTEL, ...Object.keys(providers.stubs)];
    await context.route(
      ({ origin }) => proxied.includes(origin),
      (route) => route.continue(),
    );
    await interceptMaps(context);
    await interceptEngine(context);
    await interceptPages(context, ({ hostname }) => hostname === 'wa.me');
    await run(page);
  },
};
const test = plainTest.extend<{ providers: Providers; proxyPort: number }>(fixtures);
const testWithCache = plainTestWithCache.extend<{ providers: Providers; proxyPort: number }>(fixtures);

test.describe.configure({ mode: 'default' });

function writeHotel(): void {
  // The test with the back/forward cache runs in a worker of its own, at the same time as the others.
  site = editorOf(copyProject(`measuring-${test.info().parallelIndex}`));
  for (const folder of ['content', 'messages']) site.remove(folder);
  cpSync('e2e/fixtures/tiny', site.at(''), { recursive: true });
  const ids = { googleAnalytics: 'G-TEST1234', tagManager: 'GTM-TEST12', metrica: 77, plausible: 'pa-test' };
  site.write(
    'content/measuring.json',
    JSON.stringify({ ...ids, otherHosts: [OTHER_HOST], verification: { bing: '<meta content="AB12CD34EF" />' } }),
  );
  site.set('content/hotel.json', 'contact.whatsapp', '+90 532 111 22 33');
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
}

test.beforeAll(async () => {
  test.setTimeout(10 * 60_000);
  writeHotel();
  server = await serve(site.at(''), 'npm start', TRIAL_SETTINGS);
});

test.afterAll(async () => {
  await server?.stop();
  rmSync(site.at(''), { recursive: true, force: true });
});

const button = (page: Page, key: string) => page.getByRole('button', { name: t(key), exact: true });
const frames = (page: Page) => page.locator(FRAME);
const cookieNames = async (context: BrowserContext) => (await context.cookies()).map(({ name }) => name).sort();

function leaks({ requests }: Providers): string[] {
  // The visitors' ids are random digits, which could contain the year.
  const sent = requests.map((request) => JSON.stringify(request).replace(/\d{10,}/g, ''));
  return sent.filter((request) => GUEST_DATA.test(request));
}

async function accept(page: Page): Promise<void> {
  await button(page, 'accept').click();
  await expect.poll(() => cookieNames(page.context())).toEqual(expect.arrayContaining(['_ga', '_ym_uid']));
}

async function withdraw(page: Page): Promise<void> {
  await button(page, 'settings').click();
  await button(page, 'refuse').click();
  await expect(frames(page)).toHaveCount(1);
}

/** Hands the search over, and waits until Plausible, which needs no consent, has heard of it. */
async function book(page: Page, { eventNames }: Providers) {
  const handoffs = () => eventNames.plausible().filter((name) => name === 'booking_handoff').length;
  const before = handoffs();
  const query = await handedOverBy(bookingForm(page, 'en').submit);
  await expect.poll(handoffs).toBe(before + 1);
  return query;
}

test('a guest who refuses is not asked again, and only the cookieless service loads', async ({ page, providers }) => {
  const { requests, eventNames } = providers;
  await open(page, `${HOTEL}/en`);
  const refuse = button(page, 'refuse');
  await expect(refuse).toBeVisible();
  expect((await refuse.boundingBox()).width).toBeCloseTo((await button(page, 'accept').boundingBox()).width, 0);
  await expect.poll(eventNames.plausible).toEqual(['pageview']);
  await refuse.click();
  await open(page, `${HOTEL}/en/contact`);
  await expect.poll(eventNames.plausible).toEqual(['pageview', 'pageview']);
  expect(new Set(requests.map(({ provider }) => provider))).toEqual(new Set(['plausible']));
  await expect(refuse).toBeHidden();
  await expect(page.locator('meta[name="msvalidate.01"]')).toHaveAttribute('content', 'AB12CD34EF');
});

test('the banner takes the focus without an empty ring, and its controls show theirs', async ({ page }) => {
  await open(page, `${HOTEL}/en`);
  const focused = page.getByRole('dialog', { name: t('title') }).locator(':focus');
  await expect(focused).toHaveCSS('outline-style', 'none');
  await page.keyboard.press('Tab');
  await expect(focused).toHaveCSS('outline-style', 'solid');
});

test('on a desktop the banner covers no booking field, and the announcement waits for its answer', async ({ page }) => {
  await page.setViewportSize({ width: 1440, height: 900 });
  for (const address of ['/en', '/en/find_room']) {
    await open(page, HOTEL + address);
    const dialog = page.getByRole('dialog', { name: t('title') });
    await expect(dialog).toBeVisible();
    const banner = await dialog.boundingBox();
    const form = await page
      .locator('form', { has: page.locator('input[type=date]') })
      .first()
      .boundingBox();
    const [upper, lower] = banner.y < form.y ? [banner, form] : [form, banner];
    expect(upper.y + upper.height, address).toBeLessThan(lower.y);
  }
  await expect(page.locator('html')).toHaveAttribute(CONSENT_PENDING);
  await button(page, 'refuse').click();
  await expect(page.locator('html')).not.toHaveAttribute(CONSENT_PENDING);
});

test('no provider sees the search or a message, and each gets our events', async ({ page, context, providers }) => {
  const { eventNames } = providers;
  const email = await interceptEmail(context, 'refuse');
  await open(page, `${HOTEL}/en?${SEARCH}`);
  await accept(page);
  const search = bookingForm(page, 'en');
  await search.guests.click();
  await search.field('more.adults').click();
  await expect(page).toHaveURL(/adults=3/);
  await search.guests.click();
  expect(JSON.stringify(await book(page, providers))).toMatch(GUEST_DATA);
  for (const names of Object.values(eventNames)) await expect.poll(names).toContain('booking_handoff');

  await page.locator('footer a[href^="/en/contact"]').first().click();
  await page.waitForURL(/contact/);
  await ready(page);
  const mail = mailForm(page, 'en');
  await mail.fill({ ...GUEST, subject: MESSAGE, message: MESSAGE });
  await mail.send();
  const chat = await newTabFrom(mail.dialog.getByRole('link', { name: /WhatsApp/ }));
  expect(chat.url()).toContain('Zebra');
  await chat.close();
  for (const names of Object.values(eventNames)) await expect.poll(names).toContain('chat');

  // The draft is in storage as these tags start.
  await page.reload();
  await ready(page);
  email.answer = 'accept';
  await mail.send();
  const expected = (...view: string[]) =>
    [...view, 'search', 'booking_handoff', ...view, 'chat', ...view, 'message_sent'].sort();
  await expect.poll(() => eventNames.google().sort()).toEqual(expected('page_view'));
  await expect.poll(() => eventNames.tagManager().sort()).toEqual(expected('gtm.js'));
  await expect.poll(() => eventNames.metrica().sort()).toEqual(expected('init', 'hit'));
  await expect.poll(() => eventNames.plausible().sort()).toEqual(expected('pageview'));

  expect(leaks(providers)).toEqual([]);
});

test('a page view has the campaign, the referring site and the title', async ({ page, providers }) => {
  const { hits, requests } = providers;
  const campaign = 'utm_source=ad&gclid=G1&ysclid=Y1&ttclid=T1';
  await page.goto(`${HOTEL}/en?${SEARCH}&${campaign}&note=x#booking`, { referer: 'https://blog.example/' });
  await accept(page);
  const view = { url: `${HOTEL}/en?${campaign}`, referrer: 'https://blog.example/', title: await page.title() };
  await expect
    .poll(() => hits('google').find(({ event }) => event === 'page_view'))
    .toMatchObject({
      page_location: view.url,
      page_referrer: view.referrer,
      page_title: view.title,
      own: { url: `${HOTEL}/analytics_frame.htm?${campaign}` },
      parent: { url: 'refused', storage: 'refused' },
      consent: {
        analytics_storage: 'granted',
        ad_storage: 'denied',
        ad_user_data: 'denied',
        ad_personalization: 'denied',
      },
    });
  await expect.poll(() => hits('plausible')[0]).toMatchObject({ n: 'pageview', u: view.url, r: view.referrer });
  await expect
    .poll(() => Object.fromEntries(hits('metrica').map(({ method, values }) => [method, values])))
    .toMatchObject({
      init: [{ ssr: true, accurateTrackBounce: true }],
      hit: [view.url, { referer: view.referrer, title: view.title }],
    });
  await expect.poll(() => requests.map(({ url }) => url)).toContain(`${OTHER_HOST}/frame`);
});

test('the referring site survives the forwarding from "/", for the first page only', async ({ page, providers }) => {
  const { hits } = providers;
  const referrers = () =>
    hits('plausible').flatMap(({ n: name, r: referrer }) => (name === 'pageview' ? referrer : []));
  await page.goto(HOTEL, { referer: 'https://blog.example/', waitUntil: 'commit' });
  await expect.poll(referrers).toEqual(['https://blog.example/']);
  await page.evaluate(() => location.assign('/tr/contact'));
  await expect.poll(referrers).toEqual(['https://blog.example/', `${HOTEL}/tr`]);
});

test('a visitor is recognised on the next page, and tags store only what the policy lists', async ({
  page,
  context,
  providers,
}) => {
  const { hits } = providers;
  await open(page, `${HOTEL}/en`);
  await accept(page);
  const views = () => hits('google').filter(({ event }) => event === 'page_view');
  const metricaViews = () => hits('metrica').filter(({ method }) => method === 'hit');
  await expect.poll(() => [views().length, metricaViews().length]).toEqual([1, 1]);
  await open(page, `${HOTEL}/en/cookie_policy`);
  await expect.poll(() => [views().length, metricaViews().length]).toEqual([2, 2]);
  const [cookie] = (await context.cookies()).filter(({ name }) => name === '_ga');
  expect(views().map(({ clientId }) => clientId)).toEqual([cookie.value, cookie.value]);
  expect(metricaViews()[1].visitor).toBe(metricaViews()[0].visitor);
  expect(await cookieNames(context)).toEqual(['_ga', '_ym_uid', 'consent']);
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(['_ym_uid']);
  expect(await page.getByRole('rowheader').allTextContents()).toEqual(
    expect.arrayContaining(['consent', '_ga', '_ym_*', '_ym*']),
  );
});

test('the form and the links hand Google’s linker parameter to the engine, until a refusal', async ({
  page,
  providers,
  browserErrors,
}) => {
  browserErrors.allow(BLOCKED_HIT);
  await open(page, `${HOTEL}/en?${SEARCH}`);
  const plain = await book(page, providers);
  await accept(page);
  await expect.poll(providers.eventNames.google).toEqual(['page_view']);
  const linked = { ...plain, _gl: `1*test*${providers.hits('google').find(({ clientId }) => clientId).clientId}` };
  expect(await book(page, providers)).toEqual(linked);
  const link = page.locator('header a[data-booking]:visible').first();
  expect(await handedOverBy(link)).toEqual(linked);
  await expect(link).not.toHaveAttribute('href', /_gl/);
  await withdraw(page);
  expect(await handedOverBy(link)).toEqual(plain);
});

test('a refusal stops the tags in every tab, and clears their storage on the parent domain too', async ({
  page,
  context,
  providers,
  browserErrors,
}) => {
  browserErrors.allow(BLOCKED_HIT);
  const other = await context.newPage();
  for (const tab of [other, page]) await open(tab, `${HOTEL}/en?${SEARCH}`);
  await accept(page);
  await expect(button(other, 'accept')).toBeHidden();
  const consented = () => providers.requests.filter(({ provider }) => provider !== 'plausible');
  // Each tab: three scripts, a frame, and four hits.
  await expect.poll(consented).toHaveLength(16);
  expect(await context.cookies()).toContainEqual(expect.objectContaining({ name: '_ga', domain: '.hotel.example' }));

  await withdraw(page);
  await expect(frames(other)).toHaveCount(1);
  for (const tab of [other, page]) await book(tab, providers);
  expect(consented()).toHaveLength(16);
  expect(await cookieNames(context)).toEqual(['consent']);
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([]);

  await button(other, 'settings').click();
  await accept(other);
  await expect(frames(page)).toHaveCount(2);
});

testWithCache(
  'a restored page counts as a view, and obeys a refusal given since',
  async ({ page, context, providers, browserErrors }) => {
    browserErrors.allow(BLOCKED_HIT);
    const { eventNames, requests } = providers;
    async function leave(views: number): Promise<void> {
      await page.locator('footer a[href^="/en/contact"]').first().click();
      await page.waitForURL(/contact/);
      await expect.poll(eventNames.google).toHaveLength(views);
    }
    await open(page, `${HOTEL}/en?${SEARCH}`);
    await accept(page);
    await expect.poll(eventNames.google).toHaveLength(1);
    await leave(2);
    await goBack(page);
    await expect.poll(eventNames.google).toHaveLength(3);

    await leave(4);
    await expect.poll(() => [eventNames.metrica().length, eventNames.tagManager().length]).toEqual([8, 4]);
    await withdraw(page);
    requests.length = 0;
    await goBack(page);
    await book(page, providers);
    await expect(frames(page)).toHaveCount(1);
    expect(requests.filter(({ provider }) => provider !== 'plausible')).toEqual([]);
    expect(await cookieNames(context)).toEqual(['consent']);
  },
);

test('an expired licence leaves the export, and one that expires later is hidden without a rebuild', async ({
  page,
}) => {
  expect(['old', 'fire'].map((id) => existsSync(site.at(`out/documents/${id}.pdf`)))).toEqual([false, true]);
  await open(page, `${HOTEL}/en/licences`);
  await expect(page.locator('main h2:visible')).toHaveText(['fire', 'lift']);
  await page.clock.setFixedTime(new Date('2900-06-02'));
  await open(page, `${HOTEL}/en/licences`);
  await expect(page.locator('main h2:visible')).toHaveText(['lift']);
});

for (const [name, launch] of Object.entries({ Firefox: launchFirefox, WebKit: launchWebKit })) {
  test(`in ${name}, the tags run sandboxed, keep their cookie and stop on a refusal`, async ({
    providers,
    proxyPort,
  }) => {
    test.setTimeout(10 * 60_000);
    const home = mkdtempSync(path.join(tmpdir(), 'browser-'));
    const undoSteps: (() => unknown)[] = [() => rmSync(home, { recursive: true, force: true, maxRetries: 5 })];
    try {
      const driver = await launch({ proxyPort, home, onEnd: (undo) => undoSteps.unshift(undo) });
      const guest = guestIn(driver);
      const cookies = () => driver.evaluate('document.cookie');
      await driver.goto(`${HOTEL}/en?${SEARCH}`);
      await guest.click('.cm button', t('accept'));
      await expect.poll(providers.eventNames.google, PATIENCE).toEqual(['page_view']);
      await expect.poll(providers.eventNames.plausible, PATIENCE).toEqual(['pageview']);
      const view = providers.hits('google').find(({ event }) => event === 'page_view');
      expect(view.parent).toMatchObject({ url: 'refused', storage: 'refused' });
      await expect.poll(cookies, PATIENCE).toContain(`_ga=${view.clientId}`);

      await guest.click('footer button', t('settings'));
      await guest.click('.cm button', t('refuse'));
      await guest.count(FRAME).toBe(1);
      expect(await cookies()).not.toMatch(/_ga|_ym/);
      expect(leaks(providers)).toEqual([]);
    } finally {
      for (const undo of undoSteps) await undo();
    }
  });
}

test.describe('on a server', () => {
  test.beforeAll(async () => {
    test.setTimeout(10 * 60_000);
    await server.stop();
    server = await serve(site.at(''), 'npm start', { ...TRIAL_SETTINGS, SITE_OUTPUT: 'server' });
  });

  test('the tags run in the same frame', async ({ page, providers: { eventNames } }) => {
    await open(page, `${HOTEL}/en`);
    await accept(page);
    await expect.poll(() => [eventNames.google(), eventNames.plausible()]).toEqual([['page_view'], ['pageview']]);
  });
});
