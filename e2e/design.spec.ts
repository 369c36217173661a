// What every design must do. The sample runs this, and so does each hotel in e2e/hotels.
import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { DESIGN_NAMES } from '@/lib/model/content-types/theme';
import { hasPage, pageHref } from '@/lib/routing/routes';
import { getLanguages, getRooms, getTheme } from '@/lib/source/content';
import { exportedPath, readPage } from './support/pages';
import { expect, open, test } from './support/test';

/** What names the first entry on each list page. */
const FIRST_ENTRIES = {
  rooms: 'li h3',
  offers: 'li:not([hidden]) h2',
  blog: 'article h2',
  // A single restaurant or bar has no index above it.
  restaurants: 'nav.no-print li a[href^="#"], [id^=venue-] h2',
  bars: 'nav.no-print li a[href^="#"], [id^=venue-] h2',
  team: 'li h3',
  events: 'li h2',
  faq: 'summary',
} as const;

/** A rule that only that design has. */
const MARKS = { chalet: '--desktop-shade', editorial: '--picture-margin', resort: '.part-strip' };

const locale = getLanguages().includes('ru') ? 'ru' : getLanguages()[0];

test('each list page shows its first entry on a small laptop', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 640 });
  for (const [id, selector] of Object.entries(FIRST_ENTRIES).filter(([name]) => hasPage(name))) {
    await open(page, pageHref(locale, id));
    await expect.soft(page.getByRole('main').locator(selector).first(), id).toBeInViewport({ ratio: 1 });
  }
  if (!hasPage('gallery')) return;
  await open(page, pageHref(locale, 'gallery'));
  await expect(page.locator('main [data-viewer]').first()).toBeInViewport({ ratio: 0.4 });
});

test('every room’s card has its picture above its name, also before that has loaded', async ({ page }) => {
  test.skip(getRooms().length < 4, 'Fewer rooms need no slider.');
  await page.setViewportSize({ width: 390, height: 844 });
  await open(page, pageHref(locale, 'room', getRooms()[0].id));
  const isAbove = await page
    .locator('.part-room')
    .evaluateAll((cards) =>
      cards.map(
        (card) => card.querySelector('h3').getBoundingClientRect().top - card.getBoundingClientRect().top > 100,
      ),
    );
  expect([...new Set(isAbove)]).toEqual([true]);
});

test('a legal text has no photo above it', () => {
  for (const id of ['kvkk', 'cookiePolicy', 'legalNotice'].filter(hasPage)) {
    expect(readPage(pageHref(locale, id)).querySelectorAll('main img'), id).toEqual([]);
  }
});

test('the site has the style sheet of its own design alone', () => {
  const links = readPage(pageHref(locale, 'home')).querySelectorAll('link[rel=stylesheet], link[as=style]');
  const css = links.map((link) => readFileSync(exportedPath(link.getAttribute('href')), 'utf8')).join('');
  expect(DESIGN_NAMES.filter((design) => css.includes(MARKS[design]))).toEqual([getTheme().design]);
});

test('a printed page without a banner picture keeps its title', async ({ page }) => {
  await open(page, pageHref(locale, 'kvkk'));
  await page.emulateMedia({ media: 'print' });
  const { channels } = await sharp(await page.locator('h1').screenshot()).stats();
  expect(channels[1].max - channels[1].min).toBeGreaterThan(150);
});
