import type { Page } from '@playwright/test';
import { expect, delayScripts, open, ready, test, messagesFor } from './support/test';

const PATH = '/en/SkiInner';
const t = messagesFor('en');
/** The fixture's report is of 14 January and lasts two more days, by the clock in Istanbul. */
const LAST_MINUTE = '2027-01-16T20:59:00Z';
const TOO_LATE = '2027-01-16T21:00:00Z';

const reportOf = (page: Page) => page.getByRole('region', { name: t('snow.title') });
const depth = (page: Page) => reportOf(page).getByText(t('snow.depth', { value: 185 }));
const fallback = (page: Page) => reportOf(page).getByText(t('snow.ask'));

test.use({ timezoneId: 'America/Los_Angeles' });

test('a hotel with only a map picture gets that picture, zoomable', async ({ page }) => {
  await open(page, PATH);
  await expect(page.locator('#pass, #lifts, #park, #rental, main table, main .chip')).toHaveCount(0);
  await page.getByRole('link', { name: t('ski.map.fullscreen') }).click();
  const viewer = page.getByRole('dialog', { name: t('viewer.name') });
  await viewer.getByRole('button', { name: t('viewer.zoomIn') }).click();
  await expect(viewer.getByRole('button', { name: t('viewer.zoomOut') })).toBeEnabled();
  await expect(viewer.getByRole('button', { name: t('viewer.next') })).toHaveCount(0);
});

test('the snow report shows with its date before the scripts arrive, and they move nothing', async ({ page }) => {
  await page.clock.setFixedTime(LAST_MINUTE);
  const release = await delayScripts(page);
  await page.goto(PATH, { waitUntil: 'commit' });
  await expect(depth(page)).toBeVisible();
  await expect(fallback(page)).toBeHidden();
  const height = () =>
    reportOf(page).evaluate((report) =>
      Promise.all([...document.fonts].map((font) => font.load().catch(() => {}))).then(() => report.clientHeight),
    );
  const before = await height();

  release();
  await ready(page);
  await expect(depth(page)).toBeVisible();
  await expect(reportOf(page).getByText(t('snow.date', { date: '14 January 2027' }))).toBeVisible();
  await expect(reportOf(page).getByText(t('snow.depth', { value: 0 }), { exact: true })).toBeVisible();
  await expect(fallback(page)).toBeHidden();
  expect(await height()).toBe(before);
});

test('a stale report is hidden, in a tab left open and on a new visit before the scripts arrive', async ({ page }) => {
  await page.clock.install({ time: '2027-01-16T12:00:00Z' });
  await open(page, PATH);
  await expect(depth(page)).toBeVisible();
  await page.clock.setSystemTime(TOO_LATE);
  await page.clock.fastForward('01:00');
  await expect(depth(page)).toBeHidden();

  await delayScripts(page);
  await page.goto(PATH, { waitUntil: 'commit' });
  await expect(fallback(page)).toBeVisible();
  await expect(depth(page)).toBeHidden();
});

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false });

  test('the report gives its full date and warns that it may be old', async ({ page }) => {
    await page.goto(PATH);
    await expect(depth(page)).toBeVisible();
    await expect(reportOf(page).getByText('14 January 2027')).toBeVisible();
    await expect(reportOf(page).getByText(t('snow.mayBeOld'))).toBeVisible();
  });
});
