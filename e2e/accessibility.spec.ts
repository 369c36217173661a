import { getLanguages } from '@/lib/source/content';
import { expectAccessible, sidewaysScroll, skipPictures } from './support/audit';
import { onePageOfEachType, pagesIn } from './support/pages';
import { DESKTOP, PHONE } from './support/screens';
import { expect, open, test } from './support/test';

test.beforeEach(({ page }) => skipPictures(page));

for (const [index, { href }] of onePageOfEachType().entries()) {
  test(`axe finds nothing on ${href}`, { tag: index < 2 ? [] : '@sweep' }, async ({ page }) => {
    await page.setViewportSize((index % 2 ? DESKTOP : PHONE).viewport);
    await open(page, href);
    await expectAccessible(page);
  });
}

test('axe finds nothing on the not-found screen', async ({ page }) => {
  await page.goto('/missing.pdf');
  await expectAccessible(page);
});

for (const locale of getLanguages()) {
  test(`no page in ${locale} scrolls sideways at 320 px`, { tag: '@sweep' }, async ({ page }) => {
    test.slow();
    await page.setViewportSize({ width: 320, height: 640 });
    for (const { href } of pagesIn(locale)) {
      await open(page, href);
      expect.soft(await sidewaysScroll(page), href).toBe(0);
    }
  });
}
