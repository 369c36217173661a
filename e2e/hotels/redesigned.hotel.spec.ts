// Every kind of page, dialog and menu of the sample, in the editorial or the resort design.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { getDesign } from '@/lib/source/content';
import { expectAccessible, sidewaysScroll } from '../support/audit';
import { OVERLAYS, openFor, t } from '../support/overlays';
import { allPages, exportedPath } from '../support/pages';
import { DESKTOP, PHONE } from '../support/screens';
import { SITE_DATE } from '../support/sites';
import { expect, open, test } from '../support/test';
import { htmlErrors } from '../support/valid-html';

test.use({ ...DESKTOP, contextOptions: { reducedMotion: 'reduce' } });

test('every page is valid HTML, and keeps to its budget', async () => {
  const hrefs = allPages().map(({ href }) => href);
  expect(await htmlErrors(hrefs.filter((href) => href.startsWith('/de')))).toEqual([]);
  expect(hrefs.filter((href) => gzipSync(readFileSync(exportedPath(`${href}.html`))).length > 50_000)).toEqual([]);
});

for (const name of ['announcement', 'menu', 'languages', 'guests', 'picture viewer']) {
  test(`${name}: passes axe on a phone`, async ({ page }) => {
    await page.setViewportSize(PHONE.viewport);
    await openFor(page, OVERLAYS[name]);
    await OVERLAYS[name].show(page);
    await expectAccessible(page);
    expect(await sidewaysScroll(page)).toBe(0);
  });
}

test('the calendar passes axe', async ({ page }) => {
  await open(page, '/de');
  await page.getByRole('button', { name: t('booking.calendar.open.checkin') }).click();
  await expect(page.locator('[data-date]:focus')).toBeVisible();
  await expectAccessible(page);
});

test('no title stands on a picture', async ({ page }) => {
  for (const { viewport } of [PHONE, DESKTOP]) {
    await page.setViewportSize(viewport);
    for (const href of ['/de', '/ar/contact', '/de/room']) {
      await open(page, href);
      const covered = await page.evaluate(() => {
        const boxes = (selector) =>
          [...document.querySelectorAll(selector)].map((node) => node.getBoundingClientRect());
        const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom - 1 && b.top < a.bottom - 1;
        return boxes('.part-title, .part-brand').filter((text) =>
          boxes('.part-media').some((box) => overlap(text, box)),
        );
      });
      expect(covered, href).toEqual([]);
    }
  }
});

test('the header has its links on a desktop, and stays in view', async ({ page }) => {
  await open(page, '/de/contact');
  const link = page.getByRole('banner').getByRole('link', { name: t('navigation.rooms'), exact: true });
  await expect(link).toBeInViewport();
  await page.mouse.wheel(0, 600);
  await expect(page.locator('html')).toHaveAttribute('data-solid-header');
  await expect(link).toBeInViewport();
});

test('the strip shows the snow report until it is old, and then the phone number', async ({ page }) => {
  test.skip(!getDesign().hasTopStrip, 'This design has no strip.');
  await page.setViewportSize(PHONE.viewport);
  const strip = page.getByRole('complementary', { name: t('navigation.topStrip') });
  await page.clock.setFixedTime(`${SITE_DATE}T09:00:00Z`);
  await open(page, '/de/contact');
  await expect(strip.getByText('185 cm')).toBeInViewport();
  await page.clock.setFixedTime('2027-03-01T09:00:00Z');
  await open(page, '/de/contact');
  await expect(strip.getByText('185 cm')).toBeHidden();
  await expect(strip.locator('[href^="tel:"]')).toBeInViewport();
});

test('a closed lift shows in the counts, on the map and in the tables, until the report expires', async ({ page }) => {
  await page.clock.install({ time: `${SITE_DATE}T09:00:00Z` });
  await open(page, '/de/SkiInner');
  const closures = page.locator('main :is(li, p)').filter({ hasText: /Geschlossen: Wind|Gesperrt/, visible: true });
  const dashes = () =>
    page
      .locator('[data-piste="3"] path')
      .last()
      .evaluate((path) => getComputedStyle(path).strokeDasharray);
  await expect(page.locator('#today')).toContainText(/4 von 5.*8 von 9.*M-2.· Geschlossen: Wind/);
  await expect(page.locator('#map').getByRole('row', { name: /^M-2.*Geschlossen: Wind/ })).toBeVisible();
  await expect(closures).toHaveCount(5);
  await expect.poll(dashes).not.toBe('none');
  await page.getByRole('button', { name: 'M-2', exact: true }).click();
  await expect(page.locator('#map').getByRole('status')).toContainText('Geschlossen: Wind');

  await page.clock.setSystemTime('2027-01-15T21:00:00Z');
  await page.clock.fastForward('01:00');
  await expect(closures).toHaveCount(0);
  await expect(page.locator('#map').getByRole('row', { name: /Geschlossen|Geöffnet/ })).toHaveCount(0);
  await expect.poll(dashes).toBe('none');
});

test('the forecast has its time and credit, moves on at midnight, and leaves when it is stale', async ({ page }) => {
  await page.clock.install({ time: `${SITE_DATE}T09:00:00Z` });
  await open(page, '/de/SkiInner');
  const forecast = page.locator('#today section').filter({ hasText: t('mountain.forecast') });
  const days = forecast.getByRole('listitem');
  await expect(forecast).toContainText(/Stand: 14. Januar 2027, 03:20 Uhr.*MET Norway.*CC BY 4.0/);
  await expect(days).toHaveText([/^Heute[^]*−11[^]*−4/, /^Morgen/, /^Samstag/], { useInnerText: true });

  await page.clock.setSystemTime(`${SITE_DATE}T21:00:00Z`);
  await page.clock.fastForward('01:00');
  await expect(days).toHaveText([/^Heute[^]*−12[^]*−5/, /^Morgen/, /^Sonntag/], { useInnerText: true });
  await page.clock.setSystemTime('2027-01-15T21:00:00Z');
  await page.clock.fastForward('01:00');
  await expect(forecast).toBeHidden();
});
