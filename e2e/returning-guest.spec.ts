// What a guest has kept from an earlier release, in storage or as a link, must still be understood.
import { mailForm } from './support/mail';
import { DESKTOP } from './support/screens';
import { expect, open, test, messagesFor } from './support/test';

test.use({ ...DESKTOP, announcement: true, locale: 'ru-RU' });

const store = (page, area, values) =>
  page.addInitScript(([name, entries]) => Object.assign(window[name], entries), [area, values]);

test('lang, darkMode and commenter are still understood', async ({ page }) => {
  const commenter = '{"name":"Ada","email":"ada@guest.example","website":""}';
  await store(page, 'localStorage', { lang: 'de', darkMode: 'true', commenter });
  await page.goto('/blog_details/piste-rules', { waitUntil: 'commit' });
  await expect(page).toHaveURL('/de/blog_details/piste-rules');
  await expect(page.locator('html')).toHaveClass(/\bdark\b/);
  await expect(mailForm(page, 'de').field('email')).toHaveValue('ada@guest.example');
});

for (const isStored of [false, true]) {
  test(`the announcement and the language hint ${isStored ? 'stay closed' : 'show'}`, async ({ page }) => {
    if (isStored) await store(page, 'localStorage', { languageHint: 'dismissed' });
    if (isStored) await store(page, 'sessionStorage', { announcement: 'official-channels' });
    await page.clock.install();
    await open(page, '/tr');
    await page.clock.runFor(2000);
    await expect(page.locator('dialog[open]')).toHaveCount(isStored ? 0 : 1);
    await expect(page.getByText(messagesFor('ru')('languageHint.offer'))).toBeVisible({ visible: !isStored });
  });
}

test('a saved link that replies to a comment still opens that reply', async ({ page }) => {
  await open(page, '/en/blog_details/piste-rules?reply=2');
  await expect(mailForm(page, 'en').form).toContainText('Max Mustermann');
});
