import { DESKTOP } from '../support/screens';
import { expect, open, test, messagesFor } from '../support/test';

test.use({ ...DESKTOP, contextOptions: { reducedMotion: 'reduce' } });

const left = async (locator) => (await locator.boundingBox()).x;

test('an Arabic page runs from right to left, and its phone number does not', async ({ page }) => {
  await open(page, '/ar/contact');
  await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
  expect(await left(page.locator('header a').first())).toBeGreaterThan(DESKTOP.viewport.width / 2);
  const reversed = await page.locator('a[href^="tel:"]:visible').evaluateAll((links) =>
    links.map((link) => {
      const text = link.lastChild;
      const range = new Range();
      const leftOf = (at) => {
        range.setStart(text, at);
        range.setEnd(text, at + 1);
        return range.getBoundingClientRect().x;
      };
      return leftOf(0) > leftOf(text.textContent.length - 1);
    }),
  );
  expect([...new Set(reversed)]).toEqual([false]);
});

test('a slider and the viewer go on to the left', async ({ page }) => {
  const t = messagesFor('ar');
  await open(page, '/ar/room/sea-room');
  const slider = page.locator('[role=group]:has(> .swiper-initialized)').first();
  const [previous, next] = ['previous', 'next'].map((name) =>
    slider.getByRole('button', { name: t(`ui.slider.${name}`) }),
  );
  expect(await left(next)).toBeLessThan(await left(previous));
  await next.click();
  await expect(slider.locator('[data-index="1"] img')).toBeInViewport({ ratio: 0.5 });

  await open(page, '/ar/GalleryInner');
  await page.locator('[data-viewer]').first().click();
  const viewer = page.getByRole('dialog');
  await expect(viewer).toContainText('1 / 3');
  await viewer.getByRole('button', { name: t('viewer.next') }).focus();
  await page.keyboard.press('ArrowLeft');
  await expect(viewer).toContainText('2 / 3');
});

test('the calendar’s days go on to the left', async ({ page }) => {
  await open(page, '/ar');
  await page.getByRole('button', { name: messagesFor('ar')('booking.calendar.open.checkin') }).click();
  const focused = page.locator('[data-date]:focus');
  const first = await focused.getAttribute('data-date');
  await page.keyboard.press('ArrowLeft');
  await expect(focused).toHaveAttribute(
    'data-date',
    new Date(Date.parse(first) + 86_400_000).toISOString().slice(0, 10),
  );
  const week = page.getByRole('dialog').locator('tbody tr').nth(2).locator('td');
  expect(await left(week.last())).toBeLessThan(await left(week.first()));
});

test.describe('a browser in Egyptian Arabic', () => {
  test.use({ locale: 'ar-EG' });

  test('is offered the Arabic page', async ({ page }) => {
    await open(page, '/en/room');
    await page.getByRole('link', { name: messagesFor('ar')('languageHint.offer') }).click();
    await expect(page).toHaveURL('/ar/room');
  });
});
