import { existsSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { getLanguages } from '@/lib/source/content';
import { allPages, exportedPath, onePageOfEachType, readPage } from './support/pages';
import { PHONE, scrollThrough, scrollTo } from './support/screens';
import { expect, delayRequests, open, ready, test } from './support/test';

const KB = 1000;
const BUDGET = { html: 50 * KB, namedScript: 170 * KB, idleScript: 210 * KB, firstScreen: 450 * KB, layoutShift: 0.01 };

test.use({ ...PHONE, deviceScaleFactor: 3 });

const weights = new Map();

/** A file's transfer size, gzipped if it is text. The hotel's own logo in public/ counts as a small one. */
function weigh(file) {
  if (existsSync(`public${file}`)) return KB / 2;
  if (!weights.has(file)) {
    const bytes = readFileSync(exportedPath(file));
    weights.set(file, (/\.(html|js|css|svg|txt|json)$/.test(file) ? gzipSync(bytes) : bytes).length);
  }
  return weights.get(file);
}

const total = (files) => [...new Set(files)].reduce((sum, file) => sum + weigh(file), 0);

function watchFiles(page) {
  const files = [];
  page.on('request', (request) => {
    const { pathname } = new URL(request.url());
    if (!pathname.endsWith('.mp4')) files.push(pathname.includes('.') ? decodeURI(pathname) : `${pathname}.html`);
  });
  return files;
}

/** Runs in the page. It also notes what moved and how, for the message of a failure. */
function recordShifts() {
  const place = ({ x, y, width, height }) => `${width} × ${height} at ${x}, ${y}`;
  const describe = ({ node, previousRect, currentRect }) =>
    `${node?.nodeName}.${node?.classList}: ${place(previousRect)} → ${place(currentRect)}`;
  window.shifts = [];
  new PerformanceObserver((list) => {
    for (const { value, startTime, sources } of list.getEntries()) {
      window.shifts.push({ value, startTime, scrollY, moved: sources.map(describe) });
    }
  }).observe({ type: 'layout-shift' });
}

/** Opens a page as a slow connection does: it is painted in the fallback fonts, and then the web fonts arrive. */
async function openWithLateFonts(page, href, beforeFonts = () => undefined) {
  const releaseFonts = await delayRequests(page, '**/*.woff2');
  const loadedFonts = () =>
    page.evaluate(
      () =>
        [...document.fonts].filter(({ family, status }) => !family.endsWith('-fallback') && status === 'loaded').length,
    );
  await page.goto(href, { waitUntil: 'domcontentloaded' });
  await page.waitForFunction(() => performance.getEntriesByName('first-contentful-paint').length > 0);
  expect(await loadedFonts()).toBe(0);
  await beforeFonts();
  releaseFonts();
  await ready(page);
  await page.evaluate(() => document.fonts.ready);
  expect(await loadedFonts()).toBeGreaterThan(0);
  // The first screen is painted with them before anything scrolls.
  await scrollTo(page, 0);
}

test('every page keeps to its HTML and script budgets', () => {
  const sizes = allPages().map(({ href }) => {
    const scripts = readPage(href).querySelectorAll('script[src]:not([nomodule]), link[as=script]');
    return {
      href,
      html: weigh(`${href}.html`),
      script: total(scripts.map((node) => node.getAttribute('src') ?? node.getAttribute('href'))),
    };
  });
  for (const key of ['html', 'script']) {
    const heaviest = sizes.reduce((a, b) => (b[key] > a[key] ? b : a));
    console.log(`Most ${key}: ${heaviest[key]} bytes, ${heaviest.href}`);
  }
  expect(sizes.filter(({ html, script }) => html > BUDGET.html || script > BUDGET.namedScript)).toEqual([]);
});

test.describe('on a first visit', () => {
  test.use({ announcement: true });

  for (const locale of getLanguages()) {
    test(`/${locale} keeps to its budget before scrolling, film aside`, async ({ page }) => {
      await page.route('**/*.mp4', (route) => route.abort());
      const files = watchFiles(page);
      await open(page, `/${locale}`);
      await page.locator('dialog[open] img').waitFor();
      await page.waitForLoadState('networkidle');
      console.log(`/${locale} before scrolling: ${total(files)} bytes`);
      expect(total(files)).toBeLessThanOrEqual(BUDGET.firstScreen);
    });
  }
});

for (const href of ['/ru/arrival', '/tr/service_details']) {
  test(`the title of ${href}, which only just fits its line, stays on it when the fonts arrive`, async ({ page }) => {
    const measureTitle = () => page.locator('h1').evaluate((title) => title.offsetHeight);
    let height;
    await openWithLateFonts(page, href, async () => (height = await measureTitle()));
    expect(await measureTitle()).toBe(height);
  });
}

for (const { href } of onePageOfEachType()) {
  test(
    `${href} keeps to its script budget and stands still, while loading and scrolled to its end`,
    { tag: '@sweep' },
    async ({ page }) => {
      const files = watchFiles(page);
      await page.addInitScript(recordShifts);
      await openWithLateFonts(page, href);
      await scrollThrough(page);
      await page.evaluate(() => new Promise(requestIdleCallback));
      expect(total(files.filter((file) => file.endsWith('.js')))).toBeLessThanOrEqual(BUDGET.idleScript);
      const shifts = await page.evaluate(() => window.shifts);
      const shift = shifts.reduce((sum, { value }) => sum + value, 0);
      expect(shift, JSON.stringify(shifts, null, 2)).toBeLessThan(BUDGET.layoutShift);
    },
  );
}
