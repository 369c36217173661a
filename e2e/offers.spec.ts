import { expect, interceptEngine, open, test, words } from './support/test';

// The hotel is three hours ahead of UTC, and the guest eight hours behind.
test.use({ timezoneId: 'America/Los_Angeles' });
const t = (key) => words('en')(key);

test('an offer appears and ends on the hotel’s day, also in an open page', async ({ page }) => {
  const names = page.locator('#offers').getByRole('heading', { level: 3 });
  await page.clock.install({ time: '2026-11-30T20:50:00Z' });
  await open(page, '/en');
  await expect(names).toHaveText(['March sun', 'Hamam days']);
  await page.clock.fastForward('15:00');
  await expect(names).toHaveText(['March sun', 'Hamam days', 'First snow']);

  await page.clock.setSystemTime('2027-03-30T21:00:00Z');
  await open(page, '/en/offers/march-sun');
  await expect(page.getByText(t('offers.ended'))).toBeVisible();
  await expect(page.getByRole('button', { name: t('offers.book') })).toHaveCount(0);
  await expect(names).toHaveText(['Hamam days', 'First snow']);
});

test('booking an offer opens the calendar on its dates, and carries its code', async ({ page, context }) => {
  const asked = await interceptEngine(context);
  await page.clock.setFixedTime('2026-12-26T09:00:00Z');
  await open(page, '/en/offers/march-sun');
  await page.getByRole('button', { name: t('offers.book') }).click();
  const calendar = page.getByRole('dialog');
  const day = (date) => calendar.locator(`[data-date="${date}"]`);
  await expect(day('2027-03-01')).toBeFocused();
  await expect(day('2027-03-31')).toHaveAttribute('aria-disabled', 'true');
  await day('2027-03-08').click();
  await expect(day('2027-03-12')).toHaveAttribute('aria-disabled', 'true');
  await day('2027-03-14').click();
  await calendar.getByRole('button', { name: t('booking.done') }).click();
  await page.locator('#booking [type=submit]').click();
  await expect
    .poll(() => asked[0] && Object.fromEntries(asked[0].searchParams))
    .toMatchObject({ checkinDate: '2027-03-08', checkoutDate: '2027-03-14', PromotionCode: 'MARCH27' });
});

test('a later arrival keeps the offer’s minimum stay, and a question about it takes the stay along', async ({
  page,
}) => {
  await page.clock.setFixedTime('2026-12-26T09:00:00Z');
  await open(page, '/en/offers/march-sun');
  await page.getByRole('button', { name: t('offers.book') }).click();
  await page.getByRole('dialog').locator('[data-date="2027-03-04"]').click();
  await page.getByRole('button', { name: t('booking.done') }).click();
  await expect(page).toHaveURL(/checkin=2027-03-04&checkout=2027-03-09/);
  await page.getByRole('link', { name: t('offers.ask') }).click();
  await expect(page.getByRole('group', { name: t('request.attached') })).toContainText('MARCH27');
});

test('the new pages are one click from the home page', async ({ page }) => {
  await page.goto('/ru');
  for (const path of ['offers', 'arrival', 'faq', 'spa', 'families', 'blog']) {
    await expect(page.getByRole('contentinfo').locator(`a[href="/ru/${path}"]`)).toBeVisible();
  }
});

test('a link to a question opens its answer, and every question is marked up', async ({ page }) => {
  await open(page, '/en/faq#question-pets');
  await expect(page.getByText('a bed and a bowl will be waiting')).toBeInViewport();
  const data = await page.locator('script[type="application/ld+json"]').allTextContents();
  expect(data.join().match(/"@type":"(FAQPage|Question)"/g)).toHaveLength(
    1 + (await page.locator('main details').count()),
  );
});

for (const [path, link, subject] of [
  ['arrival', 'Request a transfer', 'Transfer request'],
  ['spa', 'Request a treatment', 'Request: Spa'],
  ['offers/hamam-days', 'Ask about this offer', 'Question about the offer: Hamam days'],
]) {
  test(`a request from /${path} names its subject`, async ({ page }) => {
    await open(page, `/en/${path}`);
    await page.getByRole('link', { name: link }).click();
    await expect(page.locator('main [name=subject]')).toHaveValue(subject);
  });
}
