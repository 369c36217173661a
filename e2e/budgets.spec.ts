import { existsSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { getLanguages } from '@/lib/source/content';
import { allPages, exportedPath, kindsOfPage, readHtml, readPage } from './support/pages';
import { PHONE, scrollThrough } from './support/screens';
import { expect, open, test } from './support/test';

const KB = 1000;
const BUDGET = { html: 50 * KB, namedScript: 170 * KB, idleScript: 210 * KB, firstScreen: 450 * KB, layoutShift: 0.01 };

test.use({ ...PHONE, deviceScaleFactor: 3 });

const weights = new Map();

/** A file's bytes on the line: gzipped where it is text. A hotel's own logo counts as a small one would. */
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

/** Runs in the page. What moved, and from where to where, is for the message of a failure. */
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

for (const { href } of kindsOfPage()) {
  test(
    `${href} keeps to its script budget and stands still, while loading and scrolled to its end`,
    { tag: '@sweep' },
    async ({ page }) => {
      const files = watchFiles(page);
      // Whether the fonts beat the first paint is timing, and the benchmark's matter. Here the paint waits for them.
      const fonts = readPage(href)
        .querySelectorAll('link[as=font]')
        .map((link) =>
          page.waitForEvent('requestfinished', (request) => request.url().endsWith(link.getAttribute('href'))),
        );
      await page.route('**/after-fonts.css', (route) =>
        Promise.all(fonts).then(() => route.fulfill({ contentType: 'text/css', body: '' })),
      );
      const body = readHtml(href).replace('</head>', '<link rel="stylesheet" href="/after-fonts.css"/></head>');
      await page.route(`**${href}`, (route) => route.fulfill({ contentType: 'text/html', body }));
      await page.addInitScript(recordShifts);
      await open(page, href);
      await scrollThrough(page);
      await page.evaluate(() => new Promise(requestIdleCallback));
      expect(total(files.filter((file) => file.endsWith('.js')))).toBeLessThanOrEqual(BUDGET.idleScript);
      const shifts = await page.evaluate(() => window.shifts);
      const shift = shifts.reduce((sum, { value }) => sum + value, 0);
      expect(shift, JSON.stringify(shifts, null, 2)).toBeLessThan(BUDGET.layoutShift);
    },
  );
}
