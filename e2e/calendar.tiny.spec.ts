import { bookingForm, calendarOn } from './support/booking';
import { expect, open, test, messagesFor } from './support/test';

test('the calendar says why a closed day or a short stay cannot be chosen', async ({ page }) => {
  const t = messagesFor('de', 'booking');
  await page.clock.setFixedTime('2041-03-10T09:00Z');
  await open(page, '/de/find_room#dates');
  const { day, status, done } = calendarOn(page, 'de');
  await expect(day('2041-04-20')).toHaveAttribute('aria-disabled', 'true');
  await day('2041-04-20').press('Enter');
  await expect(status).toContainText(t('errors.closed', { from: '15. April', to: '30. November 2041' }));

  await day('2041-04-11').click();
  await day('2041-04-12').press('Enter');
  await expect(status).toContainText(t('errors.tooShort', { nights: 3 }));
  await done.click();
  await expect(bookingForm(page, 'de').field('checkout')).toHaveValue('2041-04-15');
});
