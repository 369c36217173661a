import { isLocked, PHONE } from './support/screens';
import { expect, delayScripts, open, ready, test, messagesFor } from './support/test';

const t = messagesFor('tr');
const dialog = (page) => page.getByRole('dialog', { name: t('announcement.name') });

test.use({ announcement: true });

/** Opens the home page with the clock standing still. */
async function openHome(page) {
  const time = new Date('2027-01-14T09:00Z');
  await page.clock.install({ time: time.getTime() - 60_000 });
  await page.clock.pauseAt(time);
  await open(page, '/tr');
}

test('opens after 800 ms with tappable channels, once a visit', async ({ page }) => {
  await openHome(page);
  await page.clock.runFor(799);
  await expect(dialog(page)).toBeHidden();
  await page.clock.runFor(1);
  await expect(dialog(page)).toContainText('Sizi olası dolandırıcılık');
  await expect(dialog(page).getByRole('link', { name: '+90 000 000 00 00' })).toHaveAttribute(
    'href',
    'tel:+900000000000',
  );
  expect(await isLocked(page)).toBe(true);

  await open(page, '/tr');
  await page.clock.runFor(2000);
  await expect(dialog(page)).toBeHidden();
});

test('takes the focus without a ring, and its controls show theirs', async ({ page }) => {
  await open(page, '/tr');
  const focused = dialog(page).locator(':focus');
  await expect(focused).toHaveCSS('outline-style', 'none');
  await page.keyboard.press('Tab');
  await expect(focused).toHaveCSS('outline-style', 'solid');
});

test('the footer reopens it, and ×, Escape and the backdrop each close it and give focus back', async ({ page }) => {
  await open(page, '/tr/contact');
  const reopen = page.getByRole('button', { name: t('announcement.name') });
  const closings = [
    () =>
      dialog(page)
        .getByRole('button', { name: t('ui.close') })
        .click(),
    () => page.keyboard.press('Escape'),
    () => page.mouse.click(4, 4),
  ];
  for (const close of closings) {
    await reopen.click();
    const top = await page.evaluate(() => scrollY);
    await dialog(page).getByRole('heading').first().click();
    await expect(dialog(page)).toBeVisible();
    await close();
    await expect(dialog(page)).toBeHidden();
    await expect(reopen).toBeFocused();
    await expect.poll(() => isLocked(page)).toBe(false);
    expect(await page.evaluate(() => scrollY)).toBe(top);
  }
});

test('never opens over a guest who is typing', async ({ page }) => {
  await openHome(page);
  await page.locator('main input[type=date]').first().focus();
  await page.clock.runFor(2000);
  await expect(dialog(page)).toBeHidden();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('never opens over the browser’s calendar, which stays open as the scripts arrive', async ({ page }) => {
    await page.clock.install();
    const release = await delayScripts(page);
    await page.goto('/tr', { waitUntil: 'domcontentloaded' });
    const input = page.locator('main input[type=date]').first();
    await input.tap();
    release();
    await ready(page);
    await page.clock.runFor(2000);
    await expect(input).toBeFocused();
    await expect(page.locator('input:open')).toHaveCount(1);
    await expect(dialog(page)).toBeHidden();
  });

  test('never opens over the menu', async ({ page }) => {
    await openHome(page);
    const menu = page.getByRole('navigation', { name: t('navigation.menu'), exact: true });
    const { x, y } = await page.locator('header summary', { hasText: t('navigation.menu') }).boundingBox();
    await page.touchscreen.tap(x + 20, y + 20);
    await expect(menu).toBeVisible();
    await page.clock.runFor(2000);
    await expect(menu).toBeVisible();
    await expect(dialog(page)).toBeHidden();
  });
});

test.describe('in a German browser', () => {
  test.use({ locale: 'de-DE' });
  const german = (page) => page.getByRole('dialog', { name: messagesFor('de')('announcement.name') });

  test('the Turkish warning leads to the German one, which opens once', async ({ page }) => {
    await page.clock.install();
    await page.goto('/', { waitUntil: 'commit' });
    await expect(dialog(page).locator('a[hreflang]:visible')).toHaveText(['Wichtiger Hinweis (Deutsch)']);
    await dialog(page).getByRole('link', { name: 'Wichtiger Hinweis' }).click();
    await expect(german(page)).toContainText('Zum Schutz vor Betrug');
    await expect(german(page).locator('a[hreflang]:visible')).toHaveCount(0);

    await open(page, '/de');
    await page.clock.runFor(2000);
    await expect(german(page)).toBeHidden();
  });

  test('a guest who closes the Turkish warning gets it again in German', async ({ page }) => {
    await open(page, '/tr');
    await dialog(page)
      .getByRole('button', { name: t('ui.close') })
      .click();
    await page.getByRole('link', { name: messagesFor('de')('languageHint.offer') }).click();
    await expect(german(page)).toContainText('Zum Schutz vor Betrug');
  });
});
