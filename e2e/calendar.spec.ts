import AxeBuilder from '@axe-core/playwright';
import { goBack, testWithAndWithoutCache } from './support/back-forward-cache';
import { bookingForm, calendarOn, handedOverBy } from './support/booking';
import { expect, interceptEngine, open, test, messagesFor } from './support/test';

test.beforeEach(async ({ context, page }) => {
  await interceptEngine(context);
  await page.clock.setFixedTime('2031-01-10T09:00Z');
});

test.describe('at 320 px', () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });

  test('a Russian guest taps a stay into a sheet, and is told why not yesterday', async ({ page }) => {
    const t = messagesFor('ru', 'booking');
    await open(page, '/ru');
    const { field, submit } = bookingForm(page, 'ru');
    const { dialog, day, status, done } = calendarOn(page, 'ru');
    await field('calendar.open.checkin').tap();
    await expect(dialog.getByRole('grid')).toHaveAccessibleName('январь 2031');
    await expect(dialog.locator('th').first()).toHaveText('пн');

    await day('2031-01-09').tap({ force: true });
    await expect(status).toContainText(t('errors.checkin'));
    await day('2031-01-28').tap();
    await dialog.getByRole('button', { name: t('calendar.next') }).tap();
    await day('2031-02-04').tap();
    await expect(status).toContainText(t('count.nights', { count: 7 }));
    await expect(done).toBeInViewport({ ratio: 1 });
    await done.tap();
    expect(await handedOverBy(submit)).toMatchObject({ checkinDate: '2031-01-28', checkoutDate: '2031-02-04' });
  });
});

test('two months work by keyboard, and give the focus back', async ({ page }) => {
  await open(page, '/de');
  const { field } = bookingForm(page, 'de');
  const { dialog, day } = calendarOn(page, 'de');
  await field('calendar.open.checkin').press('Enter');
  await expect(dialog.getByRole('grid')).toHaveCount(2);
  await expect(day('2031-01-10')).toBeFocused();
  for (const key of ['ArrowRight', 'Enter', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await dialog.evaluate((element) => element.getAnimations().forEach((animation) => animation.finish()));
  expect((await new AxeBuilder({ page }).include('dialog[open]').analyze()).violations).toEqual([]);
  await page.keyboard.press('Escape');
  await expect(field('calendar.open.checkin')).toBeFocused();
  await expect(page).toHaveURL(/checkin=2031-01-11&checkout=2031-01-18/);
});

test('a link opens it on given dates with a code, and keeps the guest’s party', async ({ page }) => {
  await open(page, '/en?adults=3');
  await open(page, '/en/find_room?checkin=2031-03-07&checkout=2031-03-10&promo=MARCH#dates');
  const { day, status } = calendarOn(page, 'en');
  await expect(day('2031-03-07')).toBeFocused();
  await expect(status).toContainText(messagesFor('en')('booking.count.nights', { count: 3 }));
  await expect(page).toHaveURL(/adults=3&promo=MARCH/);
});

for (const storage of ['works', 'is denied']) {
  testWithAndWithoutCache(
    `Back closes it and keeps the picked dates, and Done leaves no entry, when storage ${storage}`,
    async ({ page, hasCache }) => {
      if (storage === 'is denied') {
        await page.addInitScript(() => {
          Storage.prototype.setItem = () => {
            throw new DOMException('Denied', 'SecurityError');
          };
        });
      }
      await open(page, '/en/kvkk');
      await open(page, '/en/find_room');
      const { field } = bookingForm(page, 'en');
      const { dialog, day, done } = calendarOn(page, 'en');
      await field('calendar.open.checkin').click();
      await day('2031-01-20').click();
      await page.goBack();
      await expect(dialog).toHaveCount(0);
      await expect(page).toHaveURL(/find_room\?checkin=2031-01-20/);
      await expect(field('checkin')).toHaveValue('2031-01-20');

      await field('calendar.open.checkin').click();
      await done.click();
      await expect.poll(() => page.evaluate(() => history.state.calendar)).toBeUndefined();
      await goBack(page, hasCache);
      await expect(page).toHaveURL(/kvkk/);
    },
  );
}

test('where it cannot be loaded, the date field takes over', async ({ page }) => {
  await open(page, '/en/find_room');
  await page.route('**/_next/**', (route) => route.abort());
  const { field } = bookingForm(page, 'en');
  await field('calendar.open.checkout').click();
  await expect(field('checkout')).toBeFocused();
  await expect(field('calendar.open.checkout')).toHaveCount(0);
});
