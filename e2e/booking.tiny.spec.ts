import { bookingForm, newTabFrom } from './support/booking';
import { expect, open, test, messagesFor } from './support/test';

test('with no engine, booking opens a notice with the search and the link’s parameters', async ({ page }) => {
  const t = messagesFor('de');
  await open(page, '/de?adults=2&children=4,17&promo=<b>X');
  const tab = await newTabFrom(bookingForm(page, 'de').submit);
  const main = tab.getByRole('main');
  await expect(main).toContainText(t('bookingNotice.lead'));
  await expect(main).toContainText(
    `${t('booking.count.adults', { count: 2 })}, ${t('booking.count.children', { count: 2 })}`,
  );
  await expect(main.locator('dl > div')).toContainText([
    'hotelCodeTINY',
    'Adult3',
    'Child1',
    'childAges14',
    'PromotionCode<b>X',
  ]);
  await expect(main.getByRole('link', { name: t('booking.request') })).toHaveAttribute(
    'href',
    /request=stay.*children=4,17/,
  );
  await expect(tab.locator('meta[name=robots]')).toHaveAttribute('content', /noindex/);
});

test('Find Room and the comparison show a price only where there is one', async ({ page }) => {
  await open(page, '/en/find_room');
  await expect(page.getByRole('main').getByRole('listitem').filter({ hasText: '1,250.50' })).toHaveCount(1);
  await open(page, '/en/room');
  for (const box of await page.locator('#compare fieldset').getByRole('checkbox').all()) await box.check();
  const price = page.getByRole('row', { name: messagesFor('en')('compare.rows.fromPrice') });
  await expect(price.getByRole('cell')).toContainText([messagesFor('en')('compare.onRequest'), '1,250.50']);
});
