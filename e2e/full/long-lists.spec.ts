import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { LIST_LIMITS } from '@/lib/model/limits';
import { getRoutes } from '@/lib/routing/routes';
import { enlarge } from '@/scripts/bench/enlarge';
import { clearContentCache, getRooms } from '@/lib/source/content';
import { expectAccessible, sidewaysScroll } from '../support/audit';
import { allPages, exportedPath, readHtml, readPage, readSearchIndex } from '../support/pages';
import { copyProject, serve } from '../support/project';
import { PHONE } from '../support/screens';
import { foldersOf, RESORT, SITES } from '../support/sites';
import { expect, open, test } from '../support/test';

const HOTEL = resolve('.cache/e2e/large');
const SETTINGS = { ...SITES.sample, ...foldersOf(HOTEL), OUT_DIR: `${HOTEL}/out` };
/** The last copy of the resort's sixth room type. */
const LAST_ROOM = `copy${LIST_LIMITS.rooms / 6 - 1}-room_details_6`;
let server: Awaited<ReturnType<typeof serve>>;

function edit(file, change) {
  const path = `${SETTINGS.CONTENT_DIR}/${file}`;
  writeFileSync(path, JSON.stringify({ ...JSON.parse(readFileSync(path, 'utf8')), ...change }));
}

const partsOf = (page) => allPages().filter(({ route }) => route.page === page);
const within = (page, selector) => partsOf(page).flatMap(({ href }) => readPage(href).querySelectorAll(selector));

test.describe.configure({ mode: 'default' });
test.use(PHONE);

test.beforeAll(async () => {
  test.setTimeout(10 * 60_000);
  rmSync(HOTEL, { recursive: true, force: true });
  cpSync(RESORT, HOTEL, { recursive: true });
  enlarge(SETTINGS.CONTENT_DIR, 10, 5);
  // Russian pages are the heaviest.
  edit('site.json', { languages: ['ru'] });
  edit(`rooms/${LAST_ROOM}.json`, { capacity: { adults: 9, children: 0 }, engineCode: 'LAST' });
  edit('booking.json', { roomParameter: 'type' });
  server = await serve(copyProject('large'), 'npm start', SETTINGS);
  Object.assign(process.env, SETTINGS);
  clearContentCache();
});

test.afterAll(async () => {
  await server?.stop();
  Object.assign(process.env, SITES.sample);
  clearContentCache();
});

test('with room types and offers at their limits and ten times the other entries, every page keeps to the HTML budget', () => {
  const sizes = allPages().map(({ href }) => ({ href, bytes: gzipSync(readHtml(href)).length }));
  expect(sizes.filter(({ bytes }) => bytes > 50_000)).toEqual([]);
});

test('links in the HTML lead from the home page to every page, and each entry stands on one', () => {
  const reached = new Set(['/ru']);
  const all = allPages()
    .filter(({ route }) => !route.noindex)
    .map(({ href }) => href);
  for (const href of reached) {
    const links = readPage(href)
      .querySelectorAll('a[href]')
      .map((link) => link.getAttribute('href').split(/[?#]/)[0]);
    for (const link of links) if (all.includes(link)) reached.add(link);
  }
  expect(all.filter((href) => !reached.has(href))).toEqual([]);

  const count = (file, list) => list(JSON.parse(readFileSync(`${SETTINGS.CONTENT_DIR}/${file}`, 'utf8'))).length;
  expect(within('rooms', 'main ol a.covers')).toHaveLength(LIST_LIMITS.rooms);
  expect(within('offers', 'main li h2')).toHaveLength(LIST_LIMITS.offers);
  expect(new Set(within('blog', 'main article a.covers').map((link) => link.getAttribute('href'))).size).toBe(30);
  expect(within('team', '#members h3')).toHaveLength(count('team.json', (data) => data.members));
  expect(within('faq', '[id^=question-]')).toHaveLength(count('faq.json', (data) => data.questions));
  expect(within('gallery', '[data-viewer]')).toHaveLength(count('gallery.json', (data) => data.album.photos));
  expect([...within('restaurants', '[id^=venue-]'), ...within('bars', '[id^=venue-]')]).toHaveLength(
    count('venues.json', (data) => data.venues),
  );
});

test('a group of questions goes on over the next page, and does not come back later', () => {
  const groups = within('faq', '[id^=group-]').map(({ id }) => id);
  expect(groups.filter((id, index) => id !== groups[index - 1])).toEqual([...new Set(groups)]);
});

test('each page of a list has its own title and address for search engines', () => {
  const titles = within('rooms', 'head > title').map(({ text }) => text);
  expect(new Set(titles).size).toBe(Math.ceil(LIST_LIMITS.rooms / 8));
  expect(within('rooms', 'link[rel=canonical]')[1].getAttribute('href')).toMatch(/\/ru\/room\/page\/2$/);
  const sitemap = readFileSync(exportedPath('sitemap.xml'), 'utf8');
  expect(getRoutes().filter(({ pageNumber, path }) => pageNumber && !sitemap.includes(`/ru/${path}<`))).toEqual([]);
});

test('a search result leads to the page of the list that has it', () => {
  const hrefs = readSearchIndex('ru').sections.map(({ href }) => href.split('#'));
  const later = hrefs.filter(([path]) => path.includes('/page/'));
  expect(later.length).toBeGreaterThan(100);
  expect(later.filter(([path, id]) => !readPage(path).getElementById(id))).toEqual([]);
});

test('a guest pages through the rooms, and compares one of the last', async ({ page }) => {
  await open(page, `${server.url}/ru/room`);
  await page.locator('a[rel=next]').tap();
  await expect(page).toHaveURL(/\/ru\/room\/page\/2$/);
  await expect(page.locator('main li[aria-current=page]').first()).toBeInViewport({ ratio: 1 });
  await expect(page.locator('main li[aria-current=page]').first()).toHaveText('Страница 2');
  await expect(page.locator('main ol .number').first()).toHaveText('09');
  expect(await sidewaysScroll(page)).toBe(0);
  await expectAccessible(page);

  const { id, name } = getRooms().at(-1);
  await open(page, `${server.url}/ru/room/${id}`);
  await page.locator('a[href$="#compare"]').tap();
  await expect(page.getByRole('checkbox', { checked: true })).toHaveAccessibleName(name.ru);
});

test('Find Room ranks every room type', async ({ page }) => {
  await open(page, `${server.url}/ru/find_room?adults=9`);
  const rooms = page.locator('main ol > li:has(h3)');
  await expect(rooms).toHaveCount(24);
  await expect(rooms.first().locator('a.link')).toHaveAttribute('href', `/ru/room/${LAST_ROOM}`);
  await expect(rooms.first().locator('img')).toHaveCount(1);
});

test('the last room type stays the guest’s choice on another page, and reaches the engine', async ({ page }) => {
  await open(page, `${server.url}/ru/contact?request=stay&room=${LAST_ROOM}`);
  const choice = page.locator(`select:has(option[value="${LAST_ROOM}"])`);
  await expect(choice).toHaveValue(LAST_ROOM);
  await expect(choice.locator('option')).toHaveCount(LIST_LIMITS.rooms + 1);
  await expect(page.locator('footer a[data-booking]')).toHaveAttribute('href', /[?&]type=LAST/);
});

test('a guest pages through the blog, and filters all of its posts from any page', async ({ page }) => {
  const titles = page.locator('main article h2');
  const status = page.locator('main').getByRole('status');
  await open(page, `${server.url}/ru/blog`);
  await page.locator('a[rel=next]').tap();
  await expect(page).toHaveURL(/\/ru\/blog\/page\/2$/);
  await expect(status).toContainText('30');
  await expectAccessible(page);
  const secondPage = await titles.allTextContents();

  await page.locator('a[href="/ru/blog?category=spa"]').tap();
  await expect(page).toHaveURL(/\/ru\/blog\?category=spa$/);
  await expect(titles).toHaveCount(5);

  await open(page, `${server.url}/ru/blog?page=2`);
  await expect(titles).toHaveText(secondPage);
});
