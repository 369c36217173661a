import { expect, open, test, messagesFor } from './support/test';

test('the search works under next start', async ({ page }) => {
  await open(page, '/en/contact');
  await page.getByRole('button', { name: messagesFor('en')('siteSearch.title') }).click();
  await page.keyboard.type('Erzurum');
  await expect(page.getByRole('dialog').locator('a[href^="/en/contact#"] mark')).toHaveText(['Erzurum']);
});
