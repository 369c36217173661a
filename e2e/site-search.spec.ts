import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { searchIndexHref } from '@/lib/search/types';
import { exportedPath, readPage } from './support/pages';
import { expect, open, test, messagesFor } from './support/test';

const indexOf = (locale: string) => JSON.parse(readFileSync(exportedPath(searchIndexHref(locale)), 'utf8'));

async function openSearch(page: Page, locale: string) {
  const name = messagesFor(locale)('siteSearch.title');
  await page.getByRole('banner').getByRole('button', { name }).click();
  return page.getByRole('dialog', { name });
}

test('every result leads to a page and a section that exist', () => {
  const lost = indexOf('en').filter(({ href }) => {
    const [path, anchor] = href.split('#');
    return !readPage(path).getElementById(anchor ?? 'main');
  });
  expect(lost).toEqual([]);
});

test('on a small phone a question is found, with an index that loads on first use, and opens', async ({ page }) => {
  const requests: string[] = [];
  page.on('request', (request) => requests.push(new URL(request.url()).pathname));
  const question = indexOf('ru').findLast(({ href }) => href.includes('#question-'));
  await page.setViewportSize({ width: 320, height: 640 });
  await open(page, '/ru/contact');
  expect(requests).not.toContain(searchIndexHref('ru'));

  const dialog = await openSearch(page, 'ru');
  await page.keyboard.type(question.title);
  await expect(dialog.getByRole('link').first()).toContainText(question.title);
  expect((await new AxeBuilder({ page }).include('dialog[open]').analyze()).violations).toEqual([]);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(question.href);
  await expect(page.getByRole('main').getByText(question.text)).toBeInViewport();
});

test('a result on the same page closes the dialog, and a failed load is tried again', async ({ page }) => {
  const t = messagesFor('de', 'siteSearch');
  const venue = indexOf('de').findLast(({ href }) => href.includes('/restaurants#'));
  await open(page, '/de/restaurants');
  await page.route(`**${searchIndexHref('de')}`, (route) => route.abort(), { times: 1 });
  const dialog = await openSearch(page, 'de');
  await expect(dialog.getByRole('status')).toHaveText(t('failed'));
  await dialog.getByRole('searchbox').fill('<b>qqqq</b>');
  await expect(dialog.getByRole('status')).toHaveText(t('nothing'));
  await dialog.getByRole('searchbox').fill(venue.title);
  await dialog.locator(`a[href="${venue.href}"]`).click();
  await expect(dialog).toBeHidden();
  await expect(page.getByRole('heading', { name: venue.title })).toBeInViewport();
});

for (const [locale, queries] of Object.entries({
  en: ['cheeses', 'Ani'],
  ru: ['руины', 'сыры', 'трасса'],
  tr: ["Kars'ta"],
})) {
  test(`the ${locale} blog finds some posts, and not all, for ${queries.join(', ')}`, async ({ page }) => {
    const all = indexOf(locale).filter(({ href }) => href.includes('/blog_details/')).length;
    for (const query of queries) {
      await open(page, `/${locale}/blog?q=${encodeURIComponent(query)}`);
      const cards = page.locator('main article h2');
      await expect(cards).not.toHaveCount(all);
      await expect(cards.first()).toBeVisible();
    }
  });
}

for (const locale of ['tr', 'en', 'de', 'ru']) {
  test(`the ${locale} header contains the button, with its links on one line`, async ({ page }) => {
    await open(page, `/${locale}/contact`);
    const header = page.getByRole('banner');
    for (const width of [320, 1280, 1440, 1600]) {
      await page.setViewportSize({ width, height: 800 });
      await expect(header.getByRole('button', { name: messagesFor(locale)('siteSearch.title') })).toBeInViewport({
        ratio: 1,
      });
      expect((await header.boundingBox()).height, `at ${width} px`).toBeLessThan(80);
    }
  });
}
