import { sidewaysScroll, skipPictures } from './support/audit';
import { kindsOfPage } from './support/pages';
import { expect, open, test } from './support/test';

const WORD = 'Donaudampfschifffahrtskapitänsresidenzen';
const NAME = `Grand Hotel and Thermal Spa ${WORD} on the Lake`;

test.use({ viewport: { width: 320, height: 640 } });

/** Puts this in place of the words of every element that is found. */
const rewrite = (page, selector, text) =>
  page.locator(selector).evaluateAll((nodes, text) => {
    for (const child of nodes.flatMap((node) => [...node.childNodes])) {
      if (child.nodeType === Node.TEXT_NODE && /\p{L}{4}/u.test(child.data)) child.data = text;
    }
    return nodes.length;
  }, text);

test('a 40-letter word in every heading and paragraph widens no page', { tag: '@sweep' }, async ({ page }) => {
  test.slow();
  await skipPictures(page);
  for (const { href } of kindsOfPage()) {
    await open(page, href);
    await page.addStyleTag({ content: '* { content-visibility: visible !important }' });
    expect(await rewrite(page, 'main :is(h1, h2, h3, h3 a, .copy, .lead, .chip, .link)', WORD)).toBeGreaterThan(0);
    expect.soft(await sidewaysScroll(page), href).toBe(0);
  }
});

test('an 80-character name stays within the header, clear of its controls', async ({ page }) => {
  await open(page, '/de');
  const header = page.getByRole('banner');
  await rewrite(page, 'a[translate=no] span', NAME);
  const [bar, name, control] = await Promise.all(
    [header, header.getByText(NAME), header.locator('summary:visible').first()].map((part) => part.boundingBox()),
  );
  expect(bar.height).toBeLessThanOrEqual(72);
  expect(name.x + name.width).toBeLessThanOrEqual(control.x);
  expect(await sidewaysScroll(page)).toBe(0);
});
