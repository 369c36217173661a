import { formatDay } from '@/lib/booking/format-dates';
import { addDays } from '@/lib/format/days';
import { hotelTime } from '@/lib/format/hotel-time';
import { getHotel } from '@/lib/source/content';
import { bookingForm, handedOverBy } from './support/booking';
import { expect, delayScripts, interceptEngine, open, ready, test, messagesFor } from './support/test';

const { timeZone, childMaxAge } = getHotel();
const inDays = (days: number) => addDays(hotelTime(timeZone).date, days);

test.beforeEach(({ context }) => interceptEngine(context));

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('a Russian family is told that the elder child counts as an adult, and is sent so', async ({ page }) => {
    const t = messagesFor('ru', 'booking');
    const young = Math.min(4, childMaxAge);
    const elder = childMaxAge + 2;
    await open(page, '/ru');
    const bar = bookingForm(page, 'ru');
    await bar.tapInFamily([young, elder]);
    await expect(bar.form.getByRole('status').getByText(t('countsAsAdult', { age: elder }))).toBeInViewport();
    await bar.form.getByRole('button', { name: t('done') }).tap();
    const sent = await handedOverBy(bar.submit);
    expect(sent).toMatchObject({ Adult: '3', Child: '1', childAges1: `${young}`, PromotionCode: '' });
    expect(sent).not.toHaveProperty('childAges2');
  });

  test('the strip follows the bar, clears back-to-top and yields to a field', async ({ page }) => {
    await open(page, '/de?adults=2');
    const { strip, field } = bookingForm(page, 'de');
    await expect(strip).toBeHidden();
    await field('checkin').fill(inDays(30));
    await page.evaluate(() => scrollTo(0, 2000));
    await expect.poll(() => strip.boundingBox()).toMatchObject({ y: 844 - 52, height: 52 });
    const top = await page.getByRole('button', { name: messagesFor('de')('navigation.backToTop') }).boundingBox();
    expect(Number(top?.y) + Number(top?.height)).toBeLessThanOrEqual(844 - 52);
    expect(await handedOverBy(strip.getByRole('link').last())).toMatchObject({ Adult: '2' });

    await open(page, '/de/find_room');
    await expect(field('adults')).toHaveValue('2');
    const name = page.getByLabel(messagesFor('de')('mail.fields.name'));
    await name.scrollIntoViewIfNeeded();
    await expect(strip).toBeVisible();
    await name.tap();
    await expect(strip).toBeHidden();
    await expect(page.locator('html')).not.toHaveAttribute('data-strip');
  });

  test('the strip stays while a box of the comparison has the focus', async ({ page }) => {
    await open(page, '/de/room');
    await page.getByRole('main').getByRole('checkbox').first().focus();
    await expect(page.locator('html')).toHaveAttribute('data-strip');
    await expect(bookingForm(page, 'de').strip).toBeVisible();
  });

  test('the strip leads to a missing age, on a page with a form and on one without', async ({ page }) => {
    const { strip, field } = bookingForm(page, 'en');
    for (const path of ['/en', '/en/room']) {
      await open(page, `${path}?adults=2&children=4,x`);
      await page.evaluate(() => scrollTo(0, 2000));
      await strip.getByRole('link').last().tap();
      const age = field('childAge', { number: 2 });
      await expect(age).toBeFocused();
      await expect(age).toBeInViewport();
      await expect(age).toHaveAccessibleDescription(messagesFor('en')('booking.errors.age'));
    }
  });
});

test('works by keyboard alone', async ({ page, context }) => {
  await open(page, '/en');
  const { field, guests } = bookingForm(page, 'en');
  const year = Number(inDays(0).slice(0, 4)) + 2;
  await field('checkin').focus();
  await expect(field('checkin')).toHaveCSS('opacity', '1');
  // The same day and month, whichever the browser asks for first.
  await page.keyboard.type(`0202${year}`);
  await expect(field('checkout')).toHaveValue(`${year}-02-07`);

  await guests.focus();
  for (const key of ['Enter', 'Tab', 'Tab', 'Tab', 'Space', 'Escape']) await page.keyboard.press(key);
  await expect(guests).toBeFocused();
  await expect(field('adults')).toBeHidden();
  await page.keyboard.press('Tab');
  const [tab] = await Promise.all([context.waitForEvent('page'), page.keyboard.press('Enter')]);
  await expect(tab).toHaveURL(new RegExp(`checkinDate=${year}-02-02&checkoutDate=${year}-02-07&Adult=2`));
});

test('400 days after the build, the dates and the footer’s year are right', async ({ page }) => {
  const today = inDays(400);
  await page.clock.setFixedTime(`${today}T09:00Z`);
  await open(page, '/ru');
  const { form, field } = bookingForm(page, 'ru');
  await expect(field('checkin')).toHaveValue(today);
  await expect(field('checkout')).toHaveValue(addDays(today, 5));
  await expect(form.getByText(formatDay('ru', today, today), { exact: true })).toBeVisible();
  await expect(page.getByRole('contentinfo')).toContainText(`© ${today.slice(0, 4)}`);
});

for (const [timezoneId, now, checkin, checkout] of [
  ['Europe/Istanbul', '2031-01-01T01:30+03:00', '2031-01-01', '2031-01-06'],
  ['America/Los_Angeles', '2030-12-31T22:00-08:00', '2031-01-01', '2031-01-06'],
  ['America/Los_Angeles', '2030-11-01T22:00-07:00', '2030-11-02', '2030-11-07'],
] as const) {
  test.describe(`at ${now} in ${timezoneId}`, () => {
    test.use({ timezoneId });

    test('today is the hotel’s day', async ({ page }) => {
      await page.clock.setFixedTime(now);
      await open(page, '/en/find_room');
      const { form, field } = bookingForm(page, 'en');
      await expect(field('checkin')).toHaveValue(checkin);
      await expect(field('checkout')).toHaveValue(checkout);
      await expect(form).toContainText(formatDay('en', checkin, checkin));
    });
  });
}

test('a stay chosen before midnight stops at its date after it, on the same page and on the next', async ({ page }) => {
  await page.clock.setFixedTime('2031-01-14T23:58+03:00');
  await open(page, '/en');
  const { field, submit } = bookingForm(page, 'en');
  const header = page.getByRole('banner').getByRole('link', { name: messagesFor('en')('navigation.book') });
  await field('checkout').fill('2031-01-15');
  await page.clock.setFixedTime('2031-01-15T00:02+03:00');
  await submit.click();
  await expect(field('checkin')).toBeFocused();

  await open(page, '/en/kvkk');
  await header.click();
  await expect(field('checkin')).toBeFocused();
  await expect(field('checkin')).toHaveValue('2031-01-14');
  await expect(field('checkin')).toHaveAccessibleDescription(messagesFor('en')('booking.errors.checkin'));
  expect(page.context().pages()).toHaveLength(1);
});

test('what was entered before the scripts arrived is kept', async ({ page }) => {
  const release = await delayScripts(page);
  await page.goto('/en?promo=WINTER', { waitUntil: 'commit' });
  const { form, field, guests, submit } = bookingForm(page, 'en');
  await field('checkin').fill(inDays(30));
  await field('checkout').fill(inDays(32));
  await guests.click();
  await field('adults').fill('3');
  const { height } = (await form.boundingBox()) ?? {};
  release();
  await ready(page);
  await expect(guests).toContainText(messagesFor('en')('booking.count.adults', { count: 3 }));
  expect(await form.boundingBox()).toMatchObject({ height });
  const sent = { checkinDate: inDays(30), checkoutDate: inDays(32), Adult: '3', PromotionCode: 'WINTER' };
  expect(await handedOverBy(submit)).toMatchObject(sent);
});

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false });

  test('the bar sends dates and adults', async ({ page }) => {
    await page.goto('/tr');
    const { field, guests, submit } = bookingForm(page, 'tr');
    await field('checkin').fill(inDays(30));
    await field('checkout').fill(inDays(32));
    await expect(field('checkin')).toHaveCSS('opacity', '1');
    await guests.click();
    await field('adults').fill('2');
    const hotelCode = 'SAMPLE';
    expect(await handedOverBy(submit)).toEqual({
      hotelCode,
      checkinDate: inDays(30),
      checkoutDate: inDays(32),
      Adult: '2',
    });
  });
});

test('a link’s search and code follow the guest across pages, a language switch and a reload', async ({ page }) => {
  await open(page, `/en/kvkk?checkin=${inDays(30)}&checkout=${inDays(33)}&adults=2&children=0&promo=A%26B`);
  await open(page, '/en');
  await bookingForm(page, 'en').field('checkin').fill(inDays(40));
  await page
    .getByRole('banner')
    .locator('summary', { hasText: messagesFor('en')('navigation.language') })
    .click();
  await page.getByRole('banner').locator('a[hreflang=de]:visible').click();
  await page.waitForURL(/\/de\?/);
  await page.reload();
  await ready(page);
  const sent = { checkinDate: inDays(40), checkoutDate: inDays(43), Adult: '2', childAges1: '0', PromotionCode: 'A&B' };
  expect(await handedOverBy(bookingForm(page, 'de').submit)).toMatchObject(sent);
});

test('a garbled, very long query and rubbish in storage give the defaults', async ({ page }) => {
  await page.addInitScript(
    () => location.protocol.startsWith('http') && sessionStorage.setItem('search', '{"promo":['),
  );
  await open(page, `/en?checkin=%E0%A4%A&adults=<b>&rooms=1e9&children=${'7,'.repeat(2000)}`);
  const { field, submit } = bookingForm(page, 'en');
  const checkinDate = await field('checkin').inputValue();
  expect(await handedOverBy(submit)).toMatchObject({
    checkinDate,
    checkoutDate: addDays(checkinDate, 5),
    Adult: '1',
    Child: '0',
  });
});
