import { expect, open, test } from './support/test';

test('each plan shows its price and features, and "Purchase" names it in the contact form', async ({ page }) => {
  await open(page, '/en/pricing');
  const cards = page.locator('main li:has(h3)');
  await expect(cards.getByRole('heading')).toHaveText(['Room Services', 'Ski Valet', 'Hamam Day']);
  await expect(cards).toContainText(['$12 / daily', '$18 / daily', '$65 / person']);
  await expect(cards.last().getByRole('listitem')).toHaveText([
    'A scrub and foam massage',
    'A back and leg massage',
    'A lounger kept by the pool',
    'A woven towel to take home',
  ]);

  await cards.last().getByRole('link', { name: 'Purchase now' }).click();
  const subject = page.locator('#form [name$="subject"]');
  await expect.poll(() => subject.inputValue()).toContain('Hamam Day');
  await expect(subject).toBeInViewport();
});

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false });

  test('the questions stand in two columns, and each opens and closes on its own', async ({ page }) => {
    await page.goto('/en/pricing');
    const titles = page.locator('#faq summary');
    const answers = page.locator('#faq details p:visible');
    const booking = /^Choose your dates/;
    const bedrooms = /^The main house has/;

    await expect(titles).toHaveCount(8);
    await expect(titles).toContainText(['How do I book a room?', 'How do I get to the hotel?']);
    const boxes = await Promise.all((await titles.all()).map((title) => title.boundingBox()));
    expect(new Set(boxes.map((box) => box?.x)).size).toBe(2);
    await expect(answers).toHaveCount(0);

    await titles.nth(0).click();
    await titles.nth(1).press('Enter');
    await expect(answers).toHaveText([booking, bedrooms]);
    await titles.nth(0).click();
    await expect(answers).toHaveText([bedrooms]);
  });
});
