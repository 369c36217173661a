import type { Page } from '@playwright/test';
import { onePageOfEachType } from './support/pages';
import { PHONE, scrollTo } from './support/screens';
import { expect, open, test, messagesFor } from './support/test';

test.use(PHONE);

/** How many parts of the page the browser passes over. */
const skipped = (page: Page) =>
  page.evaluate(
    () =>
      [...document.querySelectorAll(':is(section, footer) > :last-child')].filter(
        (child) => child.checkVisibility() && !child.checkVisibility({ contentVisibilityAuto: true }),
      ).length,
  );
const extent = (page: Page) => page.evaluate(() => [scrollY, document.documentElement.scrollHeight]);

test('the home page becomes whole once it has loaded, though its scripts fail', async ({ page }) => {
  await page.route(/\/_next\/.*\.js/, (route) => route.abort());
  await page.goto('/de');
  await expect.poll(() => skipped(page)).toBe(0);
});

test('scrolling ends the wait at once', async ({ page }) => {
  await page.route(/\/_next\/.*\.js/, () => undefined);

  await page.goto('/de', { waitUntil: 'domcontentloaded' });
  await expect.poll(() => skipped(page)).toBeGreaterThan(0);
  await page.evaluate(() => window.scrollTo(0, 10));
  await expect.poll(() => skipped(page)).toBe(0);
});

test('a page that opens at an anchor is whole from the start', async ({ page }) => {
  await page.route(/\/_next\/.*\.js/, () => undefined);
  await page.goto('/de#main', { waitUntil: 'domcontentloaded' });
  expect(await skipped(page)).toBe(0);
});

test('no page is moved or left unfinished by the menu and a change of theme', { tag: '@sweep' }, async ({ page }) => {
  test.slow();
  for (const { href, locale } of onePageOfEachType()) {
    const t = messagesFor(locale, 'navigation');
    await open(page, href);
    expect(await skipped(page), href).toBe(0);
    await scrollTo(page, 100_000);
    const before = await extent(page);

    await page
      .locator('summary', { hasText: t('menu') })
      .first()
      .tap();
    await page.getByRole('button', { name: new RegExp(`^(${t('toDark')}|${t('toLight')})$`) }).tap();
    expect(await extent(page), href).toEqual(before);
    await page.keyboard.press('Escape');
    await expect.poll(() => skipped(page), href).toBe(0);
    expect(await extent(page), href).toEqual(before);
  }
});
