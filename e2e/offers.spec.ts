import { bookingForm, calendarOn, handedOverBy } from './support/booking';
import { GUEST, mailForm } from './support/mail';
import { expect, delayScripts, interceptEmail, interceptEngine, open, ready, test, messagesFor } from './support/test';

// The hotel is three hours ahead of UTC, and the guest eight hours behind.
test.use({ timezoneId: 'America/Los_Angeles' });
const t = (key) => messagesFor('en')(key);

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

test('an offer that has ended since the build is gone before hydration', async ({ page }) => {
  await page.clock.setFixedTime('2027-03-30T21:00:00Z');
  await delayScripts(page);
  await page.goto('/en/offers/march-sun', { waitUntil: 'domcontentloaded' });
  await expect(page.getByText(t('offers.ended'))).toBeVisible();
  await expect(page.getByText(t('offers.ask'))).toBeHidden();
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

test.describe('an offer in the search', () => {
  const JANUARY = 'checkin=2027-01-20&checkout=2027-01-22';
  const header = (page) => page.getByRole('banner').getByRole('link', { name: t('navigation.book') });
  const take = (page) => page.getByRole('button', { name: t('offers.book') }).click();
  const note = (page) => page.locator('#offer-note');

  test.beforeEach(async ({ page, context }) => {
    await interceptEngine(context);
    await page.clock.setFixedTime('2026-12-26T09:00:00Z');
  });

  test('does not apply to other dates, says why also after a reload, and returns with its own', async ({ page }) => {
    await open(page, '/en/offers/march-sun');
    await take(page);
    await calendarOn(page, 'en').done.click();
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await open(page, '/en');
    const { field, submit } = bookingForm(page, 'en');
    await field('checkin').fill('2027-01-20');
    await field('checkout').fill('2027-01-22');
    await page.reload();
    await ready(page);
    await expect(note(page)).toContainText(
      '“March sun” does not apply. It is for stays between 1 March and 4 April 2027.',
    );
    await expect(page.getByRole('main')).not.toContainText('MARCH27');
    for (const control of [submit, header(page)]) {
      expect(await handedOverBy(control)).toMatchObject({ checkinDate: '2027-01-20', PromotionCode: '' });
    }

    await field('checkin').fill('2027-03-10');
    await field('checkout').fill('2027-03-15');
    await expect(note(page)).toHaveCount(0);
    expect(await handedOverBy(submit)).toMatchObject({ Adult: '2', PromotionCode: 'MARCH27' });
  });

  test('does not apply to a room that it excludes, as Find Room and the room’s page say', async ({ page }) => {
    await open(page, '/en/find_room?promo=HAMAM&adults=2');
    await expect(page.getByText('“Hamam days” does not apply to this room')).toHaveCount(4);
    await open(page, '/en/room/room_details_2');
    await expect(page.getByText('It is only for these rooms').first()).toBeInViewport();
    expect(await handedOverBy(page.getByRole('link', { name: t('rooms.book') }))).toMatchObject({ PromotionCode: '' });
  });

  test('leads from Find Room to a room that it covers', async ({ page }) => {
    await open(page, '/en/find_room?promo=HAMAM&checkin=2027-01-20&checkout=2027-01-25&adults=2');
    const best = page.getByRole('listitem').filter({ hasText: t('fit.best') });
    await expect(best.getByRole('heading')).toHaveText('Junior Suite');
    await bookingForm(page, 'en').submit.click();
    await page.waitForURL(/room_details_1/);
    await ready(page);
    expect(await handedOverBy(bookingForm(page, 'en').submit)).toMatchObject({ PromotionCode: 'HAMAM' });
  });

  test('sends its first stay from the header as from the form that shows it', async ({ page }) => {
    await open(page, '/en/offers/march-sun');
    await take(page);
    await calendarOn(page, 'en').done.click();
    await expect(page.getByRole('dialog')).toHaveCount(0);
    const shown = { checkinDate: '2027-03-01', checkoutDate: '2027-03-06', Adult: '2', PromotionCode: 'MARCH27' };
    for (const control of [header(page), bookingForm(page, 'en').submit]) {
      expect(await handedOverBy(control)).toMatchObject(shown);
    }
  });

  test('does not come between the number of rooms and its reason', async ({ page }) => {
    await open(page, `/en/room/room_details_1?adults=5&${JANUARY}&promo=MARCH27`);
    await expect(bookingForm(page, 'en').form).toContainText(
      /fits in 2 rooms\.One room of this type sleeps up to 3 adults\..*does not apply/,
    );
  });

  test('has ended, which a guest who brings its code learns before booking from any page', async ({ page }) => {
    await page.clock.setFixedTime('2027-04-10T09:00:00Z');
    await open(page, '/en/kvkk?promo=MARCH27');
    await header(page).click();
    await expect(note(page)).toBeFocused();
    await expect(note(page)).toContainText('It has ended.');
    expect(await handedOverBy(header(page))).toEqual({ hotelCode: 'SAMPLE' });
    await note(page).getByRole('button').click();
    await expect(page).not.toHaveURL(/MARCH27/);
  });

  test('is booked from its page by the header and by a listed room, in place of another', async ({ page }) => {
    await open(page, '/en/offers/hamam-days?promo=MARCH27');
    await page.locator('main dl a').first().click();
    await page.waitForURL(/room_details_1/);
    await ready(page);
    expect(await handedOverBy(bookingForm(page, 'en').submit)).toMatchObject({ PromotionCode: 'HAMAM', Adult: '2' });
    await open(page, '/en/offers/first-snow');
    expect(await handedOverBy(header(page))).toMatchObject({ PromotionCode: 'FIRSTSNOW' });
  });

  test('stops the header on its own page where the guest’s dates do not fit', async ({ page }) => {
    await open(page, `/en/offers/march-sun?${JANUARY}`);
    await header(page).click();
    await expect(note(page)).toBeFocused();
    const without = page.getByRole('button', { name: t('booking.offer.bookWithout') });
    expect(await handedOverBy(without)).toMatchObject({ checkinDate: '2027-01-20', PromotionCode: '' });
  });

  test('leaves the guest’s dates until a day is picked, and keeps its form', async ({ page }) => {
    await open(page, `/en/offers/march-sun?${JANUARY}`);
    const { day, done, dialog } = calendarOn(page, 'en');
    await take(page);
    await expect(day('2027-03-01')).toBeFocused();
    await done.click();
    const { field } = bookingForm(page, 'en');
    await expect(field('checkin')).toHaveValue('2027-01-20');
    await expect(page).toHaveURL(new RegExp(JANUARY));

    await field('calendar.open.checkout').click();
    await day('2027-03-08').click();
    await done.click();
    await expect.poll(() => page.evaluate(() => history.state.calendar)).toBeUndefined();
    await page.reload();
    await expect(field('checkout')).toHaveValue('2027-03-13');
    await expect(dialog).toHaveCount(0);
    await page.locator('header summary', { hasText: t('navigation.language') }).click();
    await page.locator('header a[hreflang=de]:visible').click();
    await expect(bookingForm(page, 'de').form).toContainText('MARCH27');
  });

  test('gives the real reason against a day near its end', async ({ page }) => {
    await open(page, '/en/offers/first-snow');
    await take(page);
    const { day, status } = calendarOn(page, 'en');
    await day('2027-12-22').click({ force: true });
    await expect(status).toContainText('The offer ends on 24 December 2027, and the minimum stay is 4 nights.');
  });

  for (const [dates, applies] of [
    ['checkin=2027-03-08&checkout=2027-03-14', true],
    [JANUARY, false],
  ] as const) {
    test(`is ${applies ? 'named in' : 'left out of'} a request for ${dates}`, async ({ page }) => {
      const service = await interceptEmail(page);
      await open(page, `/en?${dates}&promo=MARCH27`);
      await page.getByRole('link', { name: t('booking.request') }).click();
      const mail = mailForm(page, 'en');
      await expect(mail.field('subject')).toHaveValue(applies ? 'Request for a stay: March sun' : 'Request for a stay');
      await expect(mail.form).toContainText(applies ? 'MARCH27' : 'does not apply');
      await mail.fill(GUEST);
      await mail.send();
      await expect.poll(() => service.requests).toHaveLength(1);
      const message = service.requests[0].template_params.from_message;
      expect([message.includes('Offer: March sun'), message.includes('MARCH27')]).toEqual([applies, applies]);
    });
  }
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
