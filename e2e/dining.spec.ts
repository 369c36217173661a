import type { Page } from '@playwright/test';
import { expectSlide, measureSlides, reachSlider } from './support/sliders';
import { expect, open, test, messagesFor } from './support/test';

const t = messagesFor('de');
const PAGES = [
  {
    path: '/de/restaurants',
    type: 'Restaurant',
    names: ['Der Kiefernsaal', 'Die Glut', 'Das Käsegewölbe', 'Das Seehaus', 'Die Gipfelhütte'],
    hours: [
      '07:00–10:30',
      '13:00–14:30',
      '18:00–19:00',
      '20:30–22:00',
      '19:00–23:00',
      /^1\. Dezember – 30\. April\s*1\. Juni – 30\. September$/,
      '19:30–22:30',
      '12:00–17:00',
      '09:30–16:00',
    ],
  },
  {
    path: '/de/bars',
    type: 'BarOrPub',
    names: ['Das Kaminzimmer', 'Die Bibliothek', 'Der Samowar', 'Die Schneeterrasse', 'Der Dachboden'],
    hours: ['10:00–00:00', '16:00–01:00', '09:00–19:00', '11:00–18:00', '21:00–02:00'],
  },
];
const DISHES = {
  breakfast: ['Dorffrühstück', 'Menemen', 'Karser Kete', 'Birchermüesli'],
  lunch: ['Linsensuppe', 'Pide', 'Hangel', 'Rösti'],
  supper: ['Gözleme', 'Käsebrett', 'Apfelstrudel', 'Salep und Maronen'],
  dinner: ['Karser Gans', 'Forelle vom Grill', 'Käsefondue', 'Lamm-Tandır'],
};

async function jsonLdNodes(page: Page, type: string) {
  const graph = JSON.parse((await page.locator('script[type="application/ld+json"]').textContent()) ?? '')['@graph'];
  return graph.filter((thing: { '@type': string }) => thing['@type'] === type);
}

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false });

  for (const { path, type, names, hours } of PAGES) {
    test(`${path} has a numbered, alternating section for each venue, and no "open now"`, async ({ page }) => {
      await page.goto(path);
      await expect(page.locator('main h2')).toHaveText(names);
      expect(await jsonLdNodes(page, type)).toMatchObject(names.map((name) => ({ name })));
      await expect(page.locator('[data-opening]:visible')).toHaveCount(0);

      await expect(page.locator('main [id^=venue-] dd')).toHaveText(hours);

      for (const [index, name] of names.entries()) {
        const section = page.locator('main [id^=venue-]', { has: page.getByRole('heading', { name }) });
        await expect(section).toContainText(`0${index + 1}`);
        const [picture, title] = await Promise.all(
          ['img', 'h2'].map((tag) => section.locator(tag).first().boundingBox()),
        );
        expect(Number(picture?.x) < Number(title?.x)).toBe(index % 2 === 0);
      }
    });
  }

  test('a venue has its type, its description, a practical line and the names of its meals', async ({ page }) => {
    await page.goto('/en/restaurants');
    const hall = page.locator('#venue-main-hall');
    await expect(hall).toContainText(/Main restaurant[^]*Under timber arches[^]*No need to reserve/);
    await expect(hall.locator('dt')).toHaveText(['Breakfast', 'Lunch', 'Supper', 'Dinner']);
    await expect(page.locator('#venue-grill dt')).toHaveText(['Service Times', 'Season']);
  });

  test('the menu page shows the hours, the notes and every dish, and no filter', async ({ page }) => {
    await page.goto('/de/service_details');
    await expect(page.locator('main h2')).toHaveText([
      t('menu.intro.title'),
      'Hausregeln',
      'Kleidung',
      'Terrasse',
      t('menu.title'),
    ]);
    await expect(page.locator('main dd')).toHaveText(PAGES[0].hours.slice(0, 4));
    await expect(page.locator('#dishes li:visible img')).toHaveCount(16);
    await expect(page.locator('#dishes h4')).toHaveText(Object.values(DISHES).flat());
    await expect(page.locator('#dishes li', { hasText: 'Karser Gans' })).toContainText(/64\s\$.*Frost/);
    await expect(page.locator('#dishes').getByRole('button')).toHaveCount(0);
    expect(await jsonLdNodes(page, 'Menu')).toHaveLength(1);
  });
});

test('the meal filter shows one meal, says so, and goes back to all', async ({ page }) => {
  await open(page, '/de/service_details');
  const filter = page.getByRole('group', { name: t('menu.filter') });
  const names = page.locator('#dishes h4:visible');
  await expect(filter.getByRole('button', { pressed: true })).toHaveText(t('menu.all'));

  for (const [meal, served] of Object.entries(DISHES)) {
    const choice = t(`dining.meals.${meal}`);
    await filter.getByRole('button', { name: choice, exact: true }).click();
    await expect(names).toHaveText(served);
    await expect(filter.getByRole('button', { pressed: true })).toHaveText(choice);
    await expect(filter.getByRole('status')).toHaveText(t('menu.shown', { choice, count: served.length }));
  }
  await page.reload();
  await expect(filter.getByRole('button', { pressed: true })).toHaveText(t('dining.meals.dinner'));
  await filter.getByRole('button', { name: t('menu.all'), exact: true }).press('Enter');
  await expect(names).toHaveCount(16);
});

test('the list at the top leads to a venue, whose pictures loop', async ({ page }) => {
  await open(page, '/de/restaurants');
  const name = 'Die Glut';
  await page
    .getByRole('navigation', { name: t('dining.restaurant.index') })
    .getByRole('link', { name })
    .click();
  await expect(page.getByRole('heading', { name })).toBeInViewport();

  const slider = await reachSlider(page, t('dining.pictures', { name }));
  expect(await measureSlides(slider)).toEqual([1, 20]);
  await slider.getByRole('button', { name: t('ui.slider.previous'), exact: true }).click();
  await expectSlide(slider, 1);
});

test.describe('"open now", for a guest on the other side of the world', () => {
  test.use({ timezoneId: 'Pacific/Honolulu' });
  const start = new Date('2028-12-01T12:00:30Z');

  test('follows the hotel’s clock through a day and a night', async ({ page }) => {
    await page.clock.install({ time: start });
    await open(page, '/de/bars');
    const until = (time: string) => t('openNow.openUntil', { time });
    const opens = (time: string) => t('openNow.closed', { time });
    const byTimeInIstanbul = {
      '01T16:00': [until('00:00'), until('01:00'), until('19:00'), until('18:00'), opens('21:00')],
      '01T21:00': [until('00:00'), until('01:00'), opens('09:00'), opens('11:00'), until('02:00')],
      '02T01:00': [opens('10:00'), opens('16:00'), opens('09:00'), opens('11:00'), until('02:00')],
      '02T05:00': [opens('10:00'), opens('16:00'), opens('09:00'), opens('11:00'), opens('21:00')],
      '02T13:00': [until('00:00'), opens('16:00'), until('19:00'), until('18:00'), opens('21:00')],
    };
    for (const [time, statuses] of Object.entries(byTimeInIstanbul)) {
      await page.clock.pauseAt(`2028-12-${time}:30+03:00`);
      await expect(page.locator('main [id^=venue-] [data-opening]'), time).toHaveText(statuses);
    }
  });

  test('in summer, only the venue with a summer season is open', async ({ page }) => {
    await page.clock.setFixedTime('2029-07-14T21:00+03:00');
    await open(page, '/de/restaurants');
    await expect(page.locator('#venue-grill [data-opening]')).toHaveText(t('openNow.openUntil', { time: '23:00' }));
    await expect(page.locator('#venue-main-hall [data-opening]')).toHaveText(t('openNow.offSeason'));
  });

  for (const { path } of PAGES) {
    test(`moves nothing on ${path} when it appears`, async ({ page }) => {
      await page.clock.setFixedTime(start);
      await open(page, path);
      await page.evaluate(() => document.fonts.ready);
      for (const width of [320, 768, 992, 1440]) {
        await page.setViewportSize({ width, height: 800 });
        const heights = await page.locator('[data-opening]').evaluateAll((statuses) =>
          statuses.map((status) => {
            const row = status.parentElement as HTMLElement;
            const filled = row.offsetHeight;
            const nodes = [...status.childNodes];
            status.replaceChildren();
            const empty = row.offsetHeight;
            status.replaceChildren(...nodes);
            return { filled, empty };
          }),
        );
        expect(
          heights.filter(({ filled, empty }) => filled !== empty),
          `at ${width}px`,
        ).toEqual([]);
      }
    });
  }
});
