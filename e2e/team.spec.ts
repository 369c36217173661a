import type { Page } from '@playwright/test';
import { expect, open, test } from './support/test';

const linksOf = (page: Page) => page.locator('main li ul', { hasText: 'defne@karcam.example' }).first();

test('each card has a portrait, a name, a role and its links', async ({ page }) => {
  await open(page, '/ru/our_team');
  const cards = page.locator('main li:has(h3)');
  await expect(cards.getByRole('heading')).toHaveText([
    'Defne Örnek',
    'Kerem Misal',
    'Elif Numune',
    'Hasan Temsili',
    'Ayla Farazi',
    'Emre Taslak',
  ]);
  await expect(cards.getByRole('img')).toHaveCount(6);
  await expect(cards.nth(3)).toContainText('Шеф-повар');
  const links = cards.nth(3).getByRole('link');
  expect(await links.evaluateAll((all) => all.map((link) => link.getAttribute('href')))).toEqual([
    'mailto:hasan@karcam.example',
    ...Array(3).fill('/ru/link_notice'),
  ]);
});

test.describe('a member’s links', () => {
  test('show under the mouse and on keyboard focus', async ({ page }) => {
    await open(page, '/ru/our_team');
    const links = linksOf(page);
    await expect(links).toHaveCSS('opacity', '0');
    await page.getByRole('heading', { name: 'Defne Örnek' }).hover();
    await expect(links).toHaveCSS('opacity', '1');
    await page.mouse.move(0, 0);
    await expect(links).toHaveCSS('opacity', '0');
    await links.getByRole('link').first().focus();
    await expect(links).toHaveCSS('opacity', '1');
  });

  test.describe('on a phone', () => {
    test.use({ isMobile: true, hasTouch: true, viewport: { width: 390, height: 844 } });

    test('always show', async ({ page }) => {
      await open(page, '/ru/our_team');
      await expect(linksOf(page)).toHaveCSS('opacity', '1');
      await linksOf(page).getByRole('link').first().tap({ trial: true });
    });
  });
});
