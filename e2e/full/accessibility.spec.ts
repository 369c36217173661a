import { getLanguages } from '@/lib/source/content';
import { expectAccessible, sidewaysScroll, skipPictures } from '../support/audit';
import { allPages, onePageOfEachType, pagesIn } from '../support/pages';
import { DESKTOP, PHONE } from '../support/screens';
import { expect, open, test } from '../support/test';
import { htmlErrors } from '../support/valid-html';

test.beforeEach(({ page }) => skipPictures(page));

for (const { href } of allPages()) {
  test(`axe finds nothing on ${href}, on a phone or a desktop`, async ({ page }) => {
    await open(page, href);
    for (const { viewport } of [PHONE, DESKTOP]) {
      await page.setViewportSize(viewport);
      await expectAccessible(page);
    }
  });
}

for (const locale of getLanguages()) {
  test(`every page in ${locale} is valid HTML`, async () => {
    expect(await htmlErrors(pagesIn(locale).map(({ href }) => href))).toEqual([]);
  });
}

for (const { href } of onePageOfEachType()) {
  test(`${href} takes 200% text without scrolling sideways`, async ({ page }) => {
    // The browser's own font setting, which media queries follow too.
    const session = await page.context().newCDPSession(page);
    await session.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
    await open(page, href);
    await expect(page.locator('html')).toHaveCSS('font-size', '32px');
    for (const width of [390, 768, 1280]) {
      await page.setViewportSize({ width, height: 900 });
      expect.soft(await sidewaysScroll(page), `${width} px`).toBe(0);
    }
  });

  for (const [screen, { viewport }] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
    test(`every stop of the Tab key on ${href} is marked and uncovered on a ${screen}`, async ({ page }) => {
      await page.setViewportSize(viewport);
      await page.emulateMedia({ reducedMotion: 'reduce' });
      await open(page, href);
      const offenders = [];
      for (let stops = 0; ; stops++) {
        expect(stops, 'focus is trapped').toBeLessThan(300);
        await page.keyboard.press('Tab');
        const offender = await page.evaluate(inspectFocus);
        if (offender === 'left the page') break;
        if (offender) offenders.push(offender);
      }
      expect(offenders).toEqual([]);
    });
  }
}

async function inspectFocus() {
  await new Promise(requestAnimationFrame);
  const element = document.activeElement;
  if (element === document.body) return 'left the page';
  const name = element.outerHTML.slice(0, 120);
  const ringed = (node, pseudo?) => node && getComputedStyle(node, pseudo).outlineStyle !== 'none';
  const near = [element, element.parentElement, element.parentElement.parentElement, element.nextElementSibling];
  if (!near.some((node) => ringed(node) || ringed(node, '::after'))) return `no ring: ${name}`;

  const { left, right, top, bottom } = element.getClientRects()[0];
  const x = (Math.max(left, 0) + Math.min(right, innerWidth)) / 2;
  const y = (Math.max(top, 0) + Math.min(bottom, innerHeight)) / 2;
  let above = document.elementFromPoint(x, y);
  if (!above) return `out of view: ${name}`;
  while (above && !['fixed', 'sticky'].includes(getComputedStyle(above).position)) above = above.parentElement;
  return above && !above.contains(element) ? `covered: ${name}` : undefined;
}
