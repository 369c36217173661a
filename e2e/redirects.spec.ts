import { getLanguages } from '@/lib/source/content';
import { testRedirects } from './support/redirect-rules';
import { expect, test, messagesFor } from './support/test';

testRedirects();

test('the entry page forwards without waiting for hydration', async ({ page }) => {
  await page.route('**/_next/**/*.js', () => undefined);
  await page.goto('/', { waitUntil: 'commit' });
  await expect(page.locator('link[rel=canonical]')).toHaveAttribute('href', /\/tr$/);
  await expect.poll(() => new URL(page.url()).pathname).toBe('/tr');
});

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false });

  test('an unknown page has status 404 and shows the way home in each language', async ({ page }) => {
    expect((await page.goto('/en/nowhere'))?.status()).toBe(404);
    await expect(page.getByText('404', { exact: true })).toBeVisible();
    for (const locale of getLanguages()) {
      const door = page.locator(`li[lang=${locale}]`);
      await expect(door).toContainText(messagesFor(locale)('notFound.title'));
      await expect(door.getByRole('link', { name: messagesFor(locale)('notFound.home') })).toHaveAttribute(
        'href',
        `/${locale}`,
      );
    }
  });

  test('"/" leads to the Turkish home page', async ({ page }) => {
    await page.goto('/', { waitUntil: 'commit' });
    await expect(page).toHaveURL('/tr');
  });
});
