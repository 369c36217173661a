import { getRooms } from '@/lib/source/content';
import { goBack, testWithAndWithoutCache } from './support/back-forward-cache';
import { bookingForm, handedOverBy, newTabFrom } from './support/booking';
import { ENGINE_ORIGIN, expect, delayScripts, interceptEngine, open, ready, test, messagesFor } from './support/test';

const STAY = 'checkin=2031-01-14&checkout=2031-01-19&rooms=1&adults=2';
const SENT = { checkinDate: '2031-01-14', checkoutDate: '2031-01-19', Adult: '2' };
const t = messagesFor('en');

test.beforeEach(({ context }) => interceptEngine(context));

test('the header, closing section, footer and menu all send the search, the code and the campaign', async ({
  page,
}) => {
  await open(page, `/en/kvkk?${STAY}&promo=SNOW&utm_source=mail&fbclid=1`);
  await open(page, '/en');
  const sent = { ...SENT, PromotionCode: 'SNOW', utm_source: 'mail', fbclid: '1' };
  const button = { name: t('navigation.book') };
  const header = page.getByRole('banner');
  expect(await handedOverBy(header.getByRole('link', button))).toMatchObject(sent);
  expect(await handedOverBy(page.getByRole('main').getByRole('link', button))).toMatchObject(sent);
  const reservation = page.getByRole('contentinfo').getByRole('link', { name: t('footer.reservation') });
  expect(await handedOverBy(reservation)).toMatchObject(sent);

  await page.setViewportSize({ width: 320, height: 640 });
  await header.locator('summary', { hasText: t('navigation.menu') }).click();
  expect(await handedOverBy(header.getByRole('link', button))).toMatchObject(sent);
});

test('a button pressed before the scripts arrive still sends the search', async ({ page, context }) => {
  const release = await delayScripts(page);
  await page.goto(`/en/kvkk?${STAY}`, { waitUntil: 'commit' });
  const opened = context.waitForEvent('page');
  await page
    .getByRole('banner')
    .getByRole('link', { name: t('navigation.book') })
    .click();
  release();
  await expect(await opened).toHaveURL(new RegExp(`^${ENGINE_ORIGIN}.*checkinDate=2031-01-14`));
});

testWithAndWithoutCache(
  'a room opened in a new tab has the search in its address, and Back keeps the newer search',
  async ({ page, hasCache }) => {
    const path = `/en/room/${getRooms()[0]?.id}`;
    await open(page, `/en/room?${STAY}`);
    const room = page.locator(`main a[href^="${path}"]:visible`).last();
    const tab = await newTabFrom(room, { button: 'middle' });
    expect(tab.url()).toContain(`${path}?${STAY}`);
    // The headless shell does not cache a page while a tab that it has opened exists.
    await tab.close();

    await room.click();
    await page.waitForURL(`${path}?${STAY}`);
    await ready(page);
    await bookingForm(page, 'en').field('checkout').fill('2031-01-21');
    await goBack(page, hasCache);
    await expect(page).toHaveURL(`/en/room?${STAY.replace('01-19', '01-21')}`);
  },
);

test('a double click opens one tab', async ({ page, context }) => {
  await open(page, '/en');
  await bookingForm(page, 'en').submit.dblclick();
  // Once this later tab is there, so is any that the double click opened.
  await open(page, `/en?${STAY}`);
  await bookingForm(page, 'en').submit.click();
  await expect.poll(() => context.pages().some((tab) => tab.url().includes('checkinDate=2031'))).toBe(true);
  expect(context.pages()).toHaveLength(3);
});

for (const viewport of [
  { width: 360, height: 640 },
  { width: 390, height: 844 },
]) {
  test.describe(`a first visit in another language, ${viewport.width} px wide`, () => {
    test.use({ viewport, locale: 'ru-RU' });

    test('the hint has a line of its own above the header, and scrolls away', async ({ page }) => {
      await open(page, '/tr');
      const hint = page.getByRole('complementary', { name: messagesFor('ru')('languageHint.offer') });
      const box = await hint.boundingBox();
      for (const role of ['banner', 'main'] as const) {
        expect((await page.getByRole(role).boundingBox())?.y).toBeGreaterThanOrEqual(
          Number(box?.y) + Number(box?.height),
        );
      }
      await page.evaluate(() => scrollTo(0, 900));
      await expect(hint).not.toBeInViewport();
      await expect(page.getByRole('banner')).toBeInViewport();
    });
  });
}
