import { expect, open, test } from './support/test';

test('the questions are printed with their answers, and fold again afterwards', async ({ page }) => {
  await open(page, '/de/pricing');
  const folded = page.locator('#faq details:not([open])');
  const before = await folded.count();
  expect(before).toBeGreaterThan(0);
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  await expect(folded).toHaveCount(0);
  await page.evaluate(() => dispatchEvent(new Event('afterprint')));
  await expect(folded).toHaveCount(before);
});

for (const path of ['/de/restaurants', '/de/bars']) {
  test(`on ${path} each venue is printed beside its own picture, on one page`, async ({ page }) => {
    // A4 less its margins.
    await page.setViewportSize({ width: 673, height: 1002 });
    await page.emulateMedia({ media: 'print' });
    await open(page, path);
    const venues = await page.locator('main section:has(.swiper-slide)').all();
    expect(venues.length).toBeGreaterThan(1);
    for (const venue of venues) {
      await expect(venue).toHaveCSS('break-inside', 'avoid');
      const picture = await venue.locator('img:visible').first().boundingBox();
      const name = await venue.getByRole('heading').boundingBox();
      expect(name.y).toBeLessThan(picture.y + picture.height);
      expect((await venue.boundingBox()).height).toBeLessThan(1002);
    }
  });
}
