import { readdirSync } from 'node:fs';
import sharp from 'sharp';
import { exportedPath, onePageOfEachType, readPage } from './support/pages';
import { DESKTOP, PHONE, scrollTo } from './support/screens';
import { expect, delayScripts, open, ready, test, messagesFor } from './support/test';

const t = messagesFor('de');

test('the export contains none of the router’s payloads', () => {
  const files = readdirSync(exportedPath(''), { recursive: true, encoding: 'utf8' });
  expect(files.filter((file) => /__next\.|^(index|tr|tr.room)\.txt$/.test(file))).toEqual([]);
});

test(
  'every kind of page is laid out by its HTML alone just as with the whole style sheets',
  { tag: '@sweep' },
  async ({ page }) => {
    test.slow();
    await page.setViewportSize(PHONE.viewport);
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.route(/\.(js|avif|woff2)$/, (route) => route.abort());
    for (const { href } of onePageOfEachType()) {
      await page.goto(href);
      const { sheets, changed } = await page.evaluate(async () => {
        const elements = [...document.body.querySelectorAll(':not(dialog, dialog *)')];
        const looks = (element) => {
          const { color, background, font } = getComputedStyle(element);
          return JSON.stringify([element.getBoundingClientRect(), color, background, font]);
        };
        const links = [...document.querySelectorAll<HTMLLinkElement>('link[rel=stylesheet]')];
        const isTheme = ({ href }) => Number(href.includes('/theme/'));
        links.sort((a, b) => isTheme(a) - isTheme(b));
        const whole = await Promise.all(links.map(async ({ href }) => (await fetch(href)).text()));
        const before = elements.map(looks);
        document.querySelector('#critical-css').textContent = whole.join('');
        document.querySelector('#theme-css').remove();
        const changed = elements.filter((element, index) => looks(element) !== before[index]);
        return { sheets: links.length, changed: changed.map((element) => element.outerHTML.slice(0, 100)) };
      });
      expect(sheets, href).toBeGreaterThan(0);
      expect(changed, href).toEqual([]);
    }
  },
);

test('on a phone, only the logo, fonts and two scripts are fetched while the home page’s picture is on its way', async ({
  page,
}) => {
  await page.setViewportSize(PHONE.viewport);
  // The page would otherwise stop waiting for the picture after two seconds.
  await page.addInitScript(() => (window.setTimeout = () => 0));
  await page.route('**/*.avif', () => undefined);
  const counts = {};
  page.on('request', (request) => (counts[request.resourceType()] = (counts[request.resourceType()] ?? 0) + 1));
  await page.goto('/ru', { waitUntil: 'domcontentloaded' });
  await page.waitForFunction(() => 'TURBOPACK' in window);
  await page.evaluate(() => document.fonts.ready.then(() => new Promise(requestIdleCallback)));
  expect(counts).toEqual({ document: 1, font: expect.any(Number), script: 2, image: 2 });
});

test('the scripts start although the first picture never arrives', async ({ page }) => {
  await page.route('**/*.avif', () => undefined);
  await page.goto('/ru', { waitUntil: 'domcontentloaded' });
  await expect(page.locator('html')).toHaveAttribute('data-ready');
});

test('a room fetches none of the style sheets that it has inline, its first picture once, and small thumbnails', async ({
  page,
}) => {
  await page.setViewportSize(PHONE.viewport);
  const urls = [];
  page.on('request', (request) => urls.push(request.url()));
  await open(page, '/de/room/room_details_1');
  const inlined = readPage('/de/room/room_details_1').querySelectorAll('link[rel=stylesheet]');
  expect(inlined).not.toEqual([]);
  expect(inlined.filter((link) => urls.some((url) => url.endsWith(link.getAttribute('href'))))).toEqual([]);

  const readFile = (picture) => picture.evaluate((image) => new URL(image.currentSrc).pathname);
  const thumbnails = page.locator('main .swiper ~ * button img');
  expect(await readFile(thumbnails.first())).toBe(await readFile(page.locator('img[fetchpriority=high]')));
  expect(await sharp(exportedPath(await readFile(thumbnails.nth(1)))).metadata()).toMatchObject({ width: 200 });
});

const WITHOUT_PICTURE = [
  'kvkk',
  'cookiePolicy',
  'legalNotice',
  'licences',
  'linkNotice',
  'bookingNotice',
  'officialChannels',
];

test('on a phone, the largest picture of every kind of page is fetched first', { tag: '@sweep' }, async ({ page }) => {
  await page.setViewportSize(PHONE.viewport);
  for (const { href, route } of onePageOfEachType()) {
    await open(page, href);
    const priority = await page.evaluate(() => {
      const area = (image) => {
        const { width, top, bottom } = image.getBoundingClientRect();
        return width * (Math.min(bottom, innerHeight) - Math.max(top, 0));
      };
      const [largest] = [...document.querySelectorAll('main img')].sort((a, b) => area(b) - area(a));
      return largest ? largest.getAttribute('fetchpriority') : 'no picture';
    });
    expect.soft(priority, href).toBe(WITHOUT_PICTURE.includes(route.page) ? 'no picture' : 'high');
  }
});

test('a slider below the first screen starts once the guest scrolls, before it is in view', async ({ page }) => {
  await page.setViewportSize(PHONE.viewport);
  await open(page, '/de');
  await page.evaluate(() => new Promise(requestIdleCallback));
  const started = page.locator('#rooms .swiper-initialized');
  await expect(started).toHaveCount(0);
  const slideWidth = async () => (await page.locator('#rooms .swiper-slide').first().boundingBox()).width;
  const widthBefore = await slideWidth();
  const top = await page.locator('#rooms .swiper').evaluate((frame) => frame.getBoundingClientRect().top);
  await scrollTo(page, Math.max(1, top - PHONE.viewport.height - 100));
  await expect(started).toHaveCount(1);
  await expect(started).not.toBeInViewport();
  expect(await slideWidth()).toBe(widthBefore);
});

test.describe('before the scripts arrive', () => {
  test.use(DESKTOP);

  test('ticked boxes stay ticked, and take effect', async ({ page }) => {
    const release = await delayScripts(page);
    await page.goto('/de/room#compare', { waitUntil: 'domcontentloaded' });
    const boxes = page.locator('#compare fieldset').getByRole('checkbox');
    for (const index of [0, 1, 2, 1]) await boxes.nth(index).click();
    release();
    await expect(page.locator('#compare').getByRole('columnheader')).toHaveText(['Junior-Suite', 'Standardzimmer']);
    await expect(boxes.and(page.locator(':checked'))).toHaveCount(2);
  });

  for (const goesOn of [false, true]) {
    test(`a pressed button ${goesOn ? 'is forgotten once the guest goes on' : 'acts when they do'}`, async ({
      page,
    }) => {
      const release = await delayScripts(page);
      await page.goto('/de/contact', { waitUntil: 'commit' });
      await page.getByRole('button', { name: t('navigation.toDark') }).click();
      if (goesOn) await page.locator('h1').click();
      release();
      await ready(page);
      await page.evaluate(() => new Promise(requestIdleCallback));
      await expect.poll(() => page.evaluate(() => localStorage.getItem('darkMode'))).toBe(goesOn ? null : 'true');
    });
  }
});

test.describe('the second page', () => {
  test.use(DESKTOP);
  const contact = (page) => page.getByRole('banner').getByRole('link', { name: t('navigation.contact') });

  test('is fetched while the guest points at its link', async ({ page }) => {
    await open(page, '/de/room');
    const session = await page.context().newCDPSession(page);
    const fetched = [];
    session.on('Preload.prefetchStatusUpdated', ({ prefetchUrl, status }) => {
      if (status === 'Ready') fetched.push(new URL(prefetchUrl).pathname);
    });
    await session.send('Preload.enable');
    await contact(page).hover();
    await expect.poll(() => fetched).toEqual(['/de/contact']);
    await contact(page).click();
    await expect(page).toHaveURL('/de/contact');
    expect(await page.evaluate(() => performance.getEntriesByType('navigation')[0].toJSON().deliveryType)).toBe(
      'navigational-prefetch',
    );
  });

  for (const saveData of [false, true]) {
    test(`is ${saveData ? 'not ' : ''}offered to the browser ${saveData ? 'under' : 'without'} data saving`, async ({
      page,
    }) => {
      await page.addInitScript((value) => Object.defineProperty(navigator.connection, 'saveData', { value }), saveData);
      await open(page, '/de/room');
      const session = await page.context().newCDPSession(page);
      const offered = new Promise<object[]>((resolve) =>
        session.on('Preload.preloadingAttemptSourcesUpdated', (event) => resolve(event.preloadingAttemptSources)),
      );
      await session.send('Preload.enable');
      expect((await offered).length > 0).toBe(!saveData);
    });
  }

  for (const [reducedMotion, fades] of [
    ['no-preference', 'true'],
    ['reduce', 'false'],
  ] as const) {
    test(`fades in or not, under the motion setting ${reducedMotion}`, async ({ page }) => {
      await page.emulateMedia({ reducedMotion });
      await open(page, '/de/room');
      await page.evaluate(() =>
        addEventListener('pageswap', (event) => sessionStorage.setItem('fades', String(!!event.viewTransition))),
      );
      await contact(page).click();
      await expect(page).toHaveURL('/de/contact');
      // This cuts the fade short, which must raise no error.
      await page.setViewportSize(PHONE.viewport);
      await ready(page);
      expect(await page.evaluate(() => sessionStorage.getItem('fades'))).toBe(fades);
    });
  }
});
