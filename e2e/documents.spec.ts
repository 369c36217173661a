import { factsheetHref } from '@/lib/routing/routes';
import { getLanguages } from '@/lib/source/content';
import { expect, open, test, messagesFor } from './support/test';

test('the cookie policy names everything that a visit has left in the browser', async ({ page, context }) => {
  const t = messagesFor('de');
  await open(page, '/en/contact?adults=2');
  await page.locator('#form textarea').fill('Hello');
  await page.getByText(`${messagesFor('en')('navigation.language')}: EN`).click();
  await page.getByRole('link', { name: 'DE Deutsch' }).click();
  await page.waitForURL(/\/de\/contact/);
  await open(page, '/de/cookie_policy');
  await page.getByRole('button', { name: t('navigation.toDark') }).click();
  const stored = await page.evaluate(() => [...Object.keys(localStorage), ...Object.keys(sessionStorage)]);
  const left = [...stored, ...(await context.cookies()).map(({ name }) => name)];
  expect(left).toEqual(expect.arrayContaining(['lang', 'darkMode', 'search']));
  expect(await page.getByRole('rowheader').allTextContents()).toEqual(expect.arrayContaining(left));
});

test('the data protection notice names EmailJS, and its contents lead to its clauses', async ({ page }) => {
  await open(page, '/tr/kvkk');
  await expect(page.locator('main')).toContainText('EmailJS');
  await page
    .getByRole('navigation', { name: messagesFor('tr')('documents.contents') })
    .getByRole('link')
    .last()
    .click();
  await expect(page.locator('main h2').last()).toBeInViewport();
});

test('each language has a light factsheet of its own', async ({ request }) => {
  for (const locale of getLanguages()) {
    const response = await request.get(factsheetHref(locale));
    expect(response.headers()['content-type']).toBe('application/pdf');
    const file = await response.body();
    expect(file.toString('latin1')).toMatch(new RegExp(`^%PDF-[^]*/Lang \\(${locale}-`));
    expect(file.length).toBeLessThan(250_000);
  }
});
