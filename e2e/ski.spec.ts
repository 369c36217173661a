import AxeBuilder from '@axe-core/playwright';
import type { Locator, Page } from '@playwright/test';
import { expect, open, ready, test, messagesFor } from './support/test';

const PATH = '/de/SkiInner';
const t = messagesFor('de');
const PISTES = ['1', '2', '3', '4', '5', '6', '7', '8', '9'];
const BLACK = ['5', '6', '7'];
const chip = (scope: Page | Locator, name: string) => scope.getByRole('button', { name, exact: true });
const boxOf = (part: Locator) => part.evaluate((element): DOMRect => element.getBoundingClientRect().toJSON());

/** The pistes or lifts that are drawn at full strength. */
function forward(scope: Locator, kind: 'piste' | 'lift') {
  return scope
    .locator(`[data-${kind}]`)
    .evaluateAll(
      (lines, name) =>
        lines.flatMap((line) => (getComputedStyle(line).opacity === '1' ? line.getAttribute(name) : [])).sort(),
      `data-${kind}`,
    );
}

test('a German skier, from the home page, finds the black pistes and their lift', async ({ page }) => {
  await open(page, '/de');
  await page
    .getByRole('banner')
    .getByRole('link', { name: t('navigation.ski'), exact: true })
    .click();
  await page.waitForURL(PATH);
  await ready(page);
  await page.getByRole('link', { name: t('ski.toMap') }).click();
  const map = page.locator('#map');
  const answer = map.getByRole('status');

  await chip(map, t('ski.grades.black.name')).click();
  await expect(answer.getByRole('listitem')).toContainText(BLACK.map((id) => t('ski.pistes.name', { number: id })));
  await expect.poll(() => forward(map, 'piste')).toEqual(BLACK);
  await expect.poll(() => forward(map, 'lift')).toEqual(['m2']);

  await expect(answer).toContainText('M-2');
  await chip(map, 'M-2').press('Enter');
  await expect(chip(map, 'M-2')).toHaveAttribute('aria-pressed', 'true');
  await expect(answer).toContainText('1.850');
  await expect(answer.getByRole('listitem')).toHaveCount(5);
  await expect.poll(() => forward(map, 'piste')).toEqual(['3', '4', ...BLACK]);
  // The heading fades in, and has its full contrast only at the end.
  await page.waitForFunction(() => document.getAnimations().length === 0);
  expect((await new AxeBuilder({ page }).include('#map').analyze()).violations).toEqual([]);

  await chip(map, t('ski.map.all')).click();
  await expect.poll(() => forward(map, 'piste')).toEqual(PISTES);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  async function expectOnScreen(drawing: Locator) {
    for (const sign of await drawing.locator(':scope > span').all()) {
      const box = await boxOf(sign);
      expect([box.x >= 0, box.x + box.width <= 390]).toEqual([true, true]);
    }
  }

  test('a tap on the map chooses a lift, and the choice follows into the zoomable fullscreen map', async ({ page }) => {
    await open(page, `${PATH}#map`);
    const map = page.locator('#map');
    const drawing = map.getByRole('img', { name: t('ski.map.drawing') });
    await expectOnScreen(drawing);
    const inline = (await boxOf(drawing)).width;
    await drawing.getByText('M-2', { exact: true }).tap();
    await expect(map.getByRole('status')).toContainText('M-2');
    await expect(map.getByRole('status')).toBeInViewport({ ratio: 0.99 });

    await chip(map, t('ski.map.fullscreen')).tap();
    const viewer = page.getByRole('dialog', { name: t('viewer.name') });
    await expect.poll(() => forward(viewer, 'lift')).toEqual(['m2']);
    const width = async () => (await boxOf(viewer.getByRole('img', { name: t('ski.map.drawing') }))).width;
    await expect.poll(width, 'it opens no smaller than on the page').toBeGreaterThan(inline - 1);
    await expectOnScreen(viewer.getByRole('img', { name: t('ski.map.drawing') }));
    const before = await width();
    await chip(viewer, t('viewer.zoomIn')).tap();
    await expect.poll(width).toBeGreaterThan(before * 1.5);
    await chip(viewer, t('ski.grades.black.name')).tap();
    await expect.poll(() => forward(viewer, 'piste')).toEqual(BLACK);
    expect(await width()).toBeGreaterThan(before * 1.5);
    await expect(viewer.getByRole('status').filter({ hasText: t('ski.grades.black.level') })).toBeInViewport({
      ratio: 1,
    });

    await chip(viewer, t('ui.close')).tap();
    await expect(chip(map, t('ski.map.fullscreen'))).toBeFocused();
  });
});

test('a piste that is chosen on a small phone is named in view', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, `${PATH}#map`);
  const map = page.locator('#map');
  const id = '5';
  await map
    .getByRole('img', { name: t('ski.map.drawing') })
    .getByText(id, { exact: true })
    .click();
  await expect(map.getByRole('status').getByRole('listitem')).toContainText([t('ski.pistes.name', { number: id })]);
  await expect(map.getByRole('status')).toBeInViewport({ ratio: 0.99 });
  await expect.poll(() => forward(map, 'piste')).toEqual([id]);
});

test('if the viewer fails to load, the guest is told and keeps the map', async ({ page }) => {
  await open(page, PATH);
  await page.route('**/_next/static/**', (route) => route.abort());
  await chip(page, t('ski.map.fullscreen')).click();
  await expect(page.locator('#map').getByRole('alert')).toHaveText(t('viewer.failed'));
  await expect(page.getByRole('img', { name: t('ski.map.drawing') })).toBeVisible();
});

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false });

  test('the lifts, the drawn map, its tables and the structured data are in the HTML', async ({ page }) => {
    await page.route('**/images/**', (route) => route.abort());
    await page.goto(PATH);
    const map = page.locator('#map');
    const box = await boxOf(map.getByRole('img', { name: t('ski.map.drawing') }));
    expect(box.height, 'the map has its room before its picture arrives').toBeGreaterThan(box.width / 4);
    await expect(page.locator('#lifts h3')).toContainText(['M-5', 'M-3', 'M-2', 'Sektion III', 'M-1']);
    expect(await forward(map, 'piste')).toEqual(PISTES);
    expect(await forward(map, 'lift')).toEqual(['gondola', 'm1', 'm2', 'm3', 'm5']);
    await expect(map.locator('tbody tr')).toHaveCount(14);
    await expect(map.getByRole('button')).toHaveCount(0);
    const data = await page.locator('script[type="application/ld+json"]').allTextContents();
    expect(data.join()).toContain('"@type":"SkiResort"');
  });
});

test('the sample’s mountain has snow, lifts, weather and a webcam, and each figure is labelled as an example', async ({
  page,
}) => {
  await open(page, PATH);
  const block = page.locator('#today');
  await expect(block.getByRole('heading', { level: 3 })).toHaveText([
    t('snow.title'),
    t('mountain.webcam'),
    t('mountain.forecast'),
  ]);
  await expect(block.getByText(t('snow.exampleNote'))).toHaveCount(2);
  await expect(block).toContainText(/185.cm.*4 von 5.*7 von 9.*−12.°C/);
  await expect(block).not.toContainText('MET Norway');
  await expect(page.locator('#lift-m1')).toContainText(/Geschlossen: Wind.· Beispiel/);
});
