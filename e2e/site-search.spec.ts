import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { searchIndexHref } from '@/lib/search/types';
import { exportedPath, readPage, readSearchIndex } from './support/pages';
import { PHONE } from './support/screens';
import { expect, open, test, messagesFor } from './support/test';

const indexOf = (locale: string) => readSearchIndex(locale).sections;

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

test('a room, an offer or a post is found on its own page, and not by its cards', () => {
  const pagesWith = (name: string) =>
    indexOf('en').flatMap(({ title, href }) => (title === name ? href.split('#')[0] : []));
  expect(['Junior Suite', 'Hamam days', 'How Kars became a town of cheese'].map(pagesWith)).toEqual([
    ['/en/room/room_details_1'],
    ['/en/offers/hamam-days'],
    ['/en/blog_details/kars-cheese'],
  ]);
});

test('on a small phone a question is found, with an index that loads on first use, and opens', async ({ page }) => {
  const requests: string[] = [];
  page.on('request', (request) => requests.push(new URL(request.url()).pathname));
  const question = indexOf('ru').findLast(({ href }) => href.includes('#question-'));
  await page.setViewportSize({ width: 320, height: 640 });
  await open(page, '/ru/contact');
  await page.waitForLoadState('networkidle');
  expect(requests).not.toContain(searchIndexHref('ru'));
  const scripts = requests
    .filter((file) => file.endsWith('.js'))
    .map((file) => readFileSync(exportedPath(file), 'utf8'));
  expect(scripts.filter((code) => /synonymInCompound|notFound.*askHref/.test(code))).toEqual([]);

  const dialog = await openSearch(page, 'ru');
  await page.keyboard.type(question.title);
  await expect(dialog.getByRole('link').first()).toContainText(question.title);
  expect((await new AxeBuilder({ page }).include('dialog[open]').analyze()).violations).toEqual([]);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(question.href);
  await expect(page.getByRole('main').getByText(question.text.split('\n')[0])).toBeInViewport();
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
  await dialog.locator(`a[href^="${venue.href}"]`).click();
  await expect(dialog).toBeHidden();
  await expect(page.getByRole('main').getByText(venue.text.split('\n')[0])).toBeInViewport();
});

for (const [locale, query, answer] of [
  ['de', 'Frühstückszeiten', '07:00–10:30'],
  ['de', 'Sauna', '14:00–22:00'],
  ['de', 'Gibt es einen Parkplatz?', 'neben dem Hotel ist kostenlos'],
  ['de', 'Flughafentransfer', 'Nennen Sie uns spätestens am Vortag'],
  ['ru', 'трансфер', 'сообщите номер рейса или поезда'],
  ['ru', 'стоянка', 'рядом с отелем бесплатная'],
  ['tr', 'havaalanı', 'En yakın havalimanı'],
  ['en', 'lamb tandir', 'Roasted slowly in the clay oven'],
]) {
  test(`on a phone, the first result for "${query}" shows the answer and lands on it`, async ({ page }) => {
    await page.setViewportSize(PHONE.viewport);
    await open(page, `/${locale}/kvkk`);
    const dialog = await openSearch(page, locale);
    await dialog.getByRole('searchbox').fill(query);
    const first = dialog.getByRole('link').first();
    await expect(first).toContainText(answer);
    await first.click();
    await expect(page.getByRole('main').getByText(answer).first()).toBeInViewport();
  });
}

test('a question without an answer goes into the contact form, after what the guest wrote, and into no URL', async ({
  page,
}) => {
  const t = messagesFor('en');
  const urls: string[] = [];
  page.on('request', (request) => urls.push(request.url()));
  const message = page.locator('#form textarea');
  async function ask(question: string) {
    const dialog = await openSearch(page, 'en');
    await dialog.getByRole('searchbox').fill(question);
    await expect(dialog.getByRole('status')).toHaveText(t('siteSearch.nothing'));
    await dialog.getByRole('button', { name: t('siteSearch.ask') }).click();
  }

  await open(page, '/en/faq');
  await ask('Is there a <casino>?');
  await expect(message).toHaveValue('Is there a <casino>?');
  await expect(page.locator('#form [name=subject]')).toHaveValue(t('enquiry.question'));
  await ask('And tennis?');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(message).toHaveValue('Is there a <casino>?\n\nAnd tennis?');
  expect(urls.filter((url) => /casino|tennis/.test(url))).toEqual([]);
});

for (const [locale, queries] of Object.entries({
  en: ['cheeses', 'Ani'],
  ru: ['руины', 'сыры', 'трасса'],
  tr: ["Kars'ta"],
})) {
  test(`the ${locale} blog finds some posts, and not all, for ${queries.join(', ')}`, async ({ page }) => {
    const all = new Set(indexOf(locale).flatMap(({ href, page }) => (href.includes('/blog_details/') ? page : [])))
      .size;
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
