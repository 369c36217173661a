import { roomFeaturesContent } from '@/lib/model/content-types/rooms';
import { get, getRooms } from '@/lib/source/content';
import { expectSlide, measureSlides, reachSlider, swipe } from './support/sliders';
import { ENGINE_ORIGIN, expect, open, ready, test, messagesFor } from './support/test';

const t = messagesFor('ru');
const nameOf = (room) => room.name.ru;
const featureName = (list, key) => get(roomFeaturesContent)[list].find(({ id }) => id === key).name.ru;
const pictureCount = (room) => room.album.photos.length;

test('the listing links to every room, and ends in the contact section', async ({ page }) => {
  await open(page, '/ru/room');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(t('pages.rooms'));
  for (const room of getRooms()) {
    await expect(
      page.getByRole('link', { name: `${t('rooms.open')} : ${nameOf(room)}`, exact: true }).first(),
    ).toHaveAttribute('href', `/ru/room/${room.id}`);
  }
  await expect(page.locator('main > section').last().locator('#form')).toBeVisible();
});

test('the room carousel starts at the first slide and keeps its breakpoints', async ({ page }) => {
  await open(page, '/ru/room');
  const slider = await reachSlider(page, t('rooms.carousel.title'));
  for (const [width, ...layout] of [
    [399, 1, 10],
    [400, 1, 10],
    [500, 1.5, 10],
    [600, 1, 15],
    [768, 1, 18],
    [992, 2, 20],
  ]) {
    await page.setViewportSize({ width, height: 900 });
    await expect.poll(() => measureSlides(slider), `${width} px`).toEqual(layout);
    await expectSlide(slider, 0);
  }
});

test('each room’s page shows its pictures, features and side list, and takes no title from the address', async ({
  page,
}) => {
  for (const room of getRooms()) {
    await page.goto(`/ru/room/${room.id}?title=Fake`, { waitUntil: 'domcontentloaded' });
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(nameOf(room));
    const gallery = page.getByRole('group', { name: t('rooms.pictures', { room: nameOf(room) }) });
    await expect(gallery.locator('.swiper img')).toHaveCount(pictureCount(room));
    const listUnder = (key) => page.getByRole('heading', { name: t(key), exact: true }).locator('+ ul > li');
    const amenity = (key) => featureName('amenities', key);
    await expect(listUnder('rooms.features')).toHaveText(room.amenities.map(amenity));
    await expect(listUnder('rooms.atAGlance')).toContainText([
      room.capacity ? t('rooms.capacity', room.capacity) : t('rooms.capacityUnknown'),
      t('rooms.layout', { bedrooms: room.bedrooms, lounges: room.lounges }),
      ...room.highlights.map(amenity),
      String(room.area),
      featureName('views', room.view),
    ]);
  }
});

test.describe('a room’s gallery', () => {
  test.use({ hasTouch: true, viewport: { width: 320, height: 640 } });

  test('turns by arrows, keys, thumbnails and swipe, and wraps around', async ({ page }) => {
    const [room] = getRooms().toSorted((a, b) => pictureCount(b) - pictureCount(a));
    const count = pictureCount(room);
    await open(page, `/ru/room/${room.id}`);
    const gallery = await reachSlider(page, t('rooms.pictures', { room: nameOf(room) }));
    const thumbnail = (number) => gallery.getByRole('button', { name: t('ui.slider.position', { number, count }) });

    await page.keyboard.press('ArrowLeft');
    await expectSlide(gallery, count - 1);
    await expect(thumbnail(count)).toBeInViewport({ ratio: 0.9 });
    await gallery.getByRole('button', { name: t('ui.slider.next') }).click();
    await expectSlide(gallery, 0);
    await gallery.getByRole('button', { name: t('ui.slider.previous') }).click();
    await expectSlide(gallery, count - 1);
    await page.keyboard.press('ArrowRight');
    await expectSlide(gallery, 0);
    await swipe(page, gallery.locator('.swiper'));
    await expectSlide(gallery, 1);
    await thumbnail(1).tap();
    await expectSlide(gallery, 0);

    // Another control keeps the keys to itself.
    await page.getByRole('link', { name: t('rooms.chooseDates') }).focus();
    await page.keyboard.press('ArrowRight');
    await expectSlide(gallery, 0);
  });
});

for (const [locale, width, height] of [
  ['ru', 1280, 640],
  ['de', 1366, 657],
  ['ru', 390, 750],
]) {
  test(`at ${width} × ${height} a room’s first screen contains its picture, name, facts, price and button`, async ({
    page,
  }) => {
    const localize = messagesFor(locale);
    await page.setViewportSize({ width, height });
    for (const room of getRooms()) {
      await page.goto(`/${locale}/room/${room.id}`, { waitUntil: 'domcontentloaded' });
      const panel = page.getByRole('heading', { name: localize('rooms.atAGlance'), exact: true }).locator('..');
      const button = panel.getByRole('link', { name: localize('rooms.book') });
      const price = room.fromPrice === undefined ? [] : [panel.getByText(String(room.fromPrice))];
      const picture = page.locator('.swiper [data-index="0"] img').first();
      for (const part of [picture, page.locator('h1'), panel.getByRole('list'), ...price, button]) {
        await expect(part, room.id).toBeInViewport({ ratio: 0.99 });
      }
      await expect(button).toHaveAttribute('href', new RegExp(`^${ENGINE_ORIGIN}`));
    }
  });
}

test('the room list and Find Room show a room on a laptop’s first screen', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 640 });
  for (const path of ['/ru/room', '/ru/find_room']) {
    await page.goto(path);
    await expect(page.locator('main ol > li img').first()).toBeInViewport({ ratio: 0.5 });
  }
});

test.describe('the comparison at 320 px', () => {
  test.use({ viewport: { width: 320, height: 640 } });
  const rooms = getRooms();
  const tableOf = (page) => page.getByRole('region', { name: t('compare.table') });

  test('shows the rooms that a guest picks, keeps them on a reload, and leaves the booking strip', async ({ page }) => {
    const first = rooms[0];
    const last = rooms.at(-1);
    const names = tableOf(page).getByRole('columnheader');
    await open(page, '/ru/room');
    await expect(tableOf(page)).toBeHidden();

    await open(page, `/ru/room/${last.id}`);
    await page.getByRole('link', { name: t('compare.others') }).click();
    await expect(names).toHaveText([nameOf(last)]);
    await page.getByRole('checkbox', { name: nameOf(first), exact: true }).press('Space');
    await expect(names).toHaveText([first, last].map(nameOf));
    await page.reload();
    await ready(page);
    await expect(names).toHaveText([first, last].map(nameOf));

    await page.getByLabel(t('compare.differences')).check();
    for (const row of (await tableOf(page).getByRole('row').all()).slice(1)) {
      expect(new Set(await row.getByRole('cell').allTextContents()).size).toBe(2);
    }
    await expect(page.getByLabel(t('booking.strip'))).toBeInViewport();
  });

  test.describe('without scripts', () => {
    test.use({ javaScriptEnabled: false });

    test('contains every room, scrolls in its frame, and can show differences only', async ({ page }) => {
      await page.goto('/ru/find_room');
      await expect(tableOf(page)).toHaveCount(0);
      await page.getByRole('link', { name: t('compare.title') }).click();
      const table = tableOf(page);
      await expect(table.getByRole('columnheader')).toHaveText(rooms.map(nameOf));
      const all = await table.getByRole('row').count();
      await page.getByLabel(t('compare.differences')).check();
      expect(await table.getByRole('row').count()).toBeLessThan(all);

      await table.getByRole('row').nth(1).getByRole('cell').last().scrollIntoViewIfNeeded();
      await expect(table.getByRole('rowheader').first()).toBeInViewport();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    });
  });
});

test('a room shows its beds and access, and its floor plan enlarges', async ({ page }) => {
  const room = getRooms().find(({ beds, stepFree, floorPlan }) => beds?.double && stepFree && floorPlan);
  await open(page, `/ru/room/${room.id}`);
  await expect(page.getByText(t('rooms.beds.double', { count: room.beds.double }))).toBeVisible();
  await expect(page.getByText(t('rooms.stepFree'))).toBeVisible();
  await page.getByRole('link', { name: t('rooms.enlargePlan') }).press('Enter');
  await expect(page.getByRole('dialog').getByRole('img', { name: room.floorPlan.alt.ru })).toBeVisible();
});

test('a room prints dark on white, without the controls', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await open(page, `/ru/room/${getRooms()[0].id}`);
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
  await expect(page.getByRole('heading', { level: 1 })).toHaveCSS('color', 'rgb(18, 48, 47)');
  await expect(page.getByRole('button')).toHaveCount(0);
  await expect(page.locator('main .swiper img:visible')).toHaveCount(1);
});
