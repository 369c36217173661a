import type { Page } from '@playwright/test';
import type { Locale } from '@/i18n/locales';
import { rankByFit } from '@/lib/booking/fit';
import { getHotel, getRooms } from '@/lib/source/content';
import { bookingForm, newTabFrom } from './support/booking';
import { GUEST, mailForm } from './support/mail';
import {
  ENGINE_ORIGIN,
  expect,
  delayScripts,
  interceptEmail,
  interceptEngine,
  open,
  ready,
  localized,
  test,
  messagesFor,
} from './support/test';

const { childMaxAge, kidsClub } = getHotel();
const YOUNG = kidsClub?.fromAge ?? 0;
const ELDER = childMaxAge + 2;
const PARTY = { rooms: 1, adults: 2, children: [YOUNG, ELDER] };
const QUERY = `rooms=1&adults=2&children=${YOUNG},${ELDER}`;
const RANKED = rankByFit(getRooms(), PARTY, childMaxAge);
const BEST = 'room_details_1';

const nameOf = (locale: Locale, id: string) => localized(locale, getRooms().find((room) => room.id === id).name);
const cardsOn = (page: Page) =>
  page
    .getByRole('main')
    .getByRole('listitem')
    .filter({ has: page.getByRole('heading', { level: 3 }) });

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('"Checkout Now" leads to a form that names the room', async ({ page }) => {
    await open(page, `/de/find_room?${QUERY}`);
    const { form, submit } = bookingForm(page, 'de');
    await submit.tap();
    await page.waitForURL(/#booking$/);
    await ready(page);
    await expect(form.getByText(nameOf('de', BEST), { exact: true })).toBeInViewport({ ratio: 1 });
  });

  test('a Russian family goes from the home page to a fitting suite and sends a request', async ({ page }) => {
    const t = messagesFor('ru');
    const service = await interceptEmail(page);
    await open(page, '/ru');
    const bar = bookingForm(page, 'ru');
    await bar.tapInFamily(PARTY.children);
    await bar.form.getByRole('button', { name: t('booking.done') }).tap();
    await page
      .getByRole('link', { name: t('booking.whichRoom') })
      .first()
      .tap();

    await expect(page.getByRole('listitem').getByText(t('booking.countsAsAdult', { age: ELDER }))).toBeVisible();
    if (kidsClub) await expect(page.getByText(t('fit.kidsClub', { age: YOUNG }))).toBeVisible();
    const best = cardsOn(page).first();
    await expect(best).toContainText(t('fit.fits', { rooms: 1 }));
    await best.getByRole('link', { name: t('fit.details') }).tap();

    await expect(page.getByRole('heading', { level: 1 })).toHaveText(nameOf('ru', BEST));
    await expect(bar.form).toContainText(t('fit.fits', { rooms: 1 }));
    await bar.field('checkin').fill('2031-01-14');
    await page.locator('form + a', { hasText: t('booking.request') }).tap();

    const mail = mailForm(page, 'ru');
    await expect.poll(() => mail.field('subject').inputValue()).toContain(nameOf('ru', BEST));
    await mail.fill(GUEST);
    await mail.send();
    await expect(mail.dialog).toContainText(t('mail.sent.title'));

    expect(service.requests).toHaveLength(1);
    const message = service.requests[0]?.template_params.from_message;
    expect(message).toContain(nameOf('ru', BEST));
    expect(message).toContain(`${YOUNG}, ${ELDER}`);
  });
});

test('a shared link orders the rooms with reasons and shifts nothing; "Checkout Now" opens the best', async ({
  page,
}) => {
  const t = messagesFor('de');
  const release = await delayScripts(page);
  await page.goto(`/de/find_room?${QUERY}`, { waitUntil: 'commit' });
  await expect(cardsOn(page).last()).toBeVisible();
  release();
  await ready(page);
  await expect(cardsOn(page).getByRole('heading')).toHaveText(RANKED.map(({ id }) => nameOf('de', id)));
  await expect(cardsOn(page)).toContainText(RANKED.map(({ fit }) => t(`fit.${fit.kind}`, { ...fit })));
  const shift = await page.evaluate(() => {
    const observer = new PerformanceObserver(() => undefined);
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().reduce((sum, entry) => sum + entry.toJSON().value, 0);
  });
  expect(shift).toBeLessThan(0.01);

  await page.getByRole('button', { name: t('booking.checkoutNow') }).click();
  await expect(page).toHaveURL(new RegExp(`/de/room/${BEST}\\?${QUERY}#booking$`));
  await expect(bookingForm(page, 'de').submit).toBeInViewport();
});

test('where no room fits, "Checkout Now" says what would, and a request asks for that', async ({ page }) => {
  const t = messagesFor('en');
  const party = { rooms: 1, adults: 9, children: [] };
  const [{ id, fit }] = rankByFit(getRooms(), party, childMaxAge) as [{ id: string; fit: { rooms: number } }];
  await open(page, '/en/find_room?adults=9');
  await bookingForm(page, 'en').submit.click();
  await expect(page.locator(':focus')).toContainText(t('fit.wouldFit', { name: nameOf('en', id), rooms: fit.rooms }));
  await cardsOn(page)
    .first()
    .getByRole('link', { name: t('booking.request') })
    .click();
  await expect(mailForm(page, 'en').form).toContainText(t('booking.count.rooms', { count: fit.rooms }));
});

test('its own form shows the search, and sends it', async ({ page }) => {
  const service = await interceptEmail(page);
  await open(page, `/en/find_room?checkin=2031-01-14&${QUERY}`);
  const mail = mailForm(page, 'en');
  await expect(mail.form).toContainText('14 January 2031');
  await mail.fill(GUEST);
  await mail.field('subject').selectOption({ index: 1 });
  await mail.send();
  await expect.poll(() => service.requests[0]?.template_params.from_message).toContain('2031-01-14');
});

test('a remembered search can be copied as a link, without the guest’s campaign', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.addInitScript((query) => sessionStorage.setItem('search', query), `${QUERY}&gclid=1&utm_source=a`);
  await open(page, '/en/find_room');
  await page.getByRole('button', { name: messagesFor('en')('fit.share') }).click();
  await expect(page.getByText(messagesFor('en')('fit.copied'))).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(new URL(`?${QUERY}`, page.url()).href);
  expect(page.url()).toContain(`${QUERY}&gclid=1`);
});

test('a room that is too small shows and books as many as the party needs, and says why', async ({ page }) => {
  const t = messagesFor('en');
  await interceptEngine(page);
  await open(page, `/en/room/room_details_3?${QUERY}`);
  const { form, field, submit } = bookingForm(page, 'en');
  await expect(field('rooms')).toHaveValue('2');
  await expect(form).toContainText(t('fit.fits', { rooms: 2 }));
  await expect(form.getByRole('listitem').getByText('One room of this type sleeps up to 3 guests.')).toBeVisible();
  expect((await newTabFrom(submit)).url()).toContain(`${ENGINE_ORIGIN}/en`);
});

test('Find Room gives the reason for more rooms, and offers to take them', async ({ page }) => {
  const t = messagesFor('en');
  await open(page, `/en/find_room?adults=3&children=${ELDER}`);
  await expect(cardsOn(page).filter({ hasText: nameOf('en', BEST) })).toContainText(
    `sleeps up to 3 adults. Children count as adults from the age of ${childMaxAge + 1}.`,
  );
  await page.getByRole('button', { name: t('fit.take', { rooms: 2 }) }).click();
  await expect(cardsOn(page).first()).toContainText(t('fit.fits', { rooms: 2 }));
  await expect(bookingForm(page, 'en').submit).toBeFocused();
});
