import type { Page } from '@playwright/test';
import { SEND_TIMEOUT_MS } from '@/lib/email/send';
import { telHref } from '@/lib/model/phone';
import { getHotel, getSite } from '@/lib/source/content';
import { GUEST, mailForm } from './support/mail';
import {
  EMAIL_KEYS,
  expect,
  delayScripts,
  interceptEmail,
  interceptMaps,
  open,
  ready,
  test,
  messagesFor,
} from './support/test';

const TYPED = { ...GUEST, subject: 'Ski & spa', message: 'Two lines,\n<b>as text</b>' };
const SCRIPTS = '**/_next/static/**/*.js';

test.use({ reducedMotion: 'reduce' });

async function filledForm(page: Page) {
  await open(page, '/en/contact');
  const mail = mailForm(page, 'en');
  await mail.fill(TYPED);
  return mail;
}

async function expectKept(mail: ReturnType<typeof mailForm>) {
  for (const [name, value] of Object.entries(TYPED)) await expect(mail.field(name)).toHaveValue(value);
}

test('double clicks send one request with the six fields', async ({ page }) => {
  const service = await interceptEmail(page);
  const mail = await filledForm(page);
  await mail.submit.dblclick();
  await expect(mail.dialog).toContainText(GUEST.email);
  await expect(mail.dialog).toContainText(GUEST.phone);
  await expect(mail.submit).toBeDisabled();
  await mail.button('confirm.ok').dblclick();
  await expect(mail.dialog).toHaveAccessibleName(mail.t('sent.title'));
  const typed = Object.entries(TYPED).map(([name, value]) => [`from_${name}`, value]);
  expect(service.requests).toEqual([
    {
      lib_version: expect.any(String),
      service_id: EMAIL_KEYS.serviceId,
      template_id: EMAIL_KEYS.templateId,
      user_id: EMAIL_KEYS.publicKey,
      template_params: { from_site: getHotel().name, ...Object.fromEntries(typed) },
    },
  ]);
  await page.keyboard.press('Escape');
  await expect(mail.submit).toBeFocused();
  await expect(mail.field('message')).toHaveValue('');
});

test('the text outlives a cancel, a refusal, a dropped connection and a hang, and a retry works', async ({ page }) => {
  await page.clock.install();
  const service = await interceptEmail(page);
  const mail = await filledForm(page);
  await mail.submit.click();
  await mail.button('confirm.cancel').click();
  await expectKept(mail);
  expect(service.requests).toEqual([]);

  for (const [index, answer] of (['refuse', 'drop', 'hang'] as const).entries()) {
    service.answer = answer;
    await mail.send();
    await expect.poll(() => service.requests.length).toBe(index + 1);
    if (answer === 'hang') await page.clock.fastForward(SEND_TIMEOUT_MS);
    await expect(mail.dialog).toContainText(mail.t('failure.text'));
    const mailto = await mail.dialog.getByRole('link', { name: mail.t('failure.mail') }).getAttribute('href');
    expect(new URL(mailto ?? '').searchParams.get('body')).toContain('<b>as text</b>');
    await mail.button('failure.back').click();
    await expectKept(mail);
  }

  service.answer = 'accept';
  await mail.send();
  await expect(mail.dialog).toHaveAccessibleName(mail.t('sent.title'));
  expect(service.requests).toHaveLength(4);
});

test('a guest who goes offline sends later, though the library’s chunk is gone', async ({ page, context }) => {
  const service = await interceptEmail(page, 'drop');
  await open(page, '/en/contact');
  await page.route(SCRIPTS, (route) => route.fulfill({ status: 404 }));
  await context.setOffline(true);
  const mail = mailForm(page, 'en');
  await mail.fill(TYPED);
  await mail.send();
  await mail.button('failure.back').click();
  await context.setOffline(false);
  service.answer = 'accept';
  await mail.send();
  await expect(mail.dialog).toHaveAccessibleName(mail.t('sent.title'));
  expect(service.requests.at(-1)?.template_params.from_message).toBe(TYPED.message);
  // The library was not part of the page: it names its version in every request.
  expect(service.requests.at(-1)).not.toHaveProperty('lib_version');
});

test('a guest who denies storage can send', async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    }),
  );
  const service = await interceptEmail(page);
  const mail = await filledForm(page);
  await mail.send();
  await expect(mail.dialog).toHaveAccessibleName(mail.t('sent.title'));
  expect(service.requests).toHaveLength(1);
});

test('Enter before the scripts arrive goes nowhere, and the request joins what was typed', async ({ page }) => {
  const release = await delayScripts(page);
  await page.goto('/en/contact?request=stay&adults=2', { waitUntil: 'commit' });
  const address = page.url();
  const mail = mailForm(page, 'en');
  await mail.fill(TYPED);
  await mail.field('phone').press('Enter');
  release();
  await ready(page);
  await expect(mail.form).toContainText(messagesFor('en')('booking.count.adults', { count: 2 }));
  await expect(mail.field('message')).toHaveValue(TYPED.message);
  await expect(mail.field('subject')).toHaveValue(TYPED.subject);
  await expect(mail.field('email')).toHaveValue(GUEST.email);
  expect(page.url()).toBe(address);
});

test('a requested stay is shown in the form and sent as shown', async ({ page }) => {
  await page.clock.setFixedTime('2027-01-02T10:00Z');
  const service = await interceptEmail(page);
  const room = 'room_details_1';
  await open(
    page,
    `/ru/contact?request=stay&room=${room}&checkin=2027-01-14&checkout=2027-01-19&adults=2&children=4,13#form`,
  );
  const mail = mailForm(page, 'ru');
  const t = messagesFor('ru');
  await expect(mail.field('subject')).toHaveValue(`${t('request.stay')}: Полулюкс`);
  await expect(mail.form.getByLabel(t('booking.checkin'), { exact: true })).toHaveValue('2027-01-14');

  await mail.submit.click();
  await expect(mail.field('name')).toBeFocused();
  await expect(mail.form.getByRole('alert')).toHaveText(Array(3).fill(mail.t('errors.missing')));
  await mail.fill(GUEST);
  await mail.send();
  await expect
    .poll(() => service.requests[0]?.template_params.from_message)
    .toMatch(/2027-01-14[^]*2027-01-19[^]*4, 13/);
});

test('a request asks for dates that were not chosen, and says who sleeps where', async ({ page }) => {
  const service = await interceptEmail(page);
  await open(page, '/de/contact?request=stay&rooms=2&adults=3&gclid=1#form');
  const mail = mailForm(page, 'de');
  const t = messagesFor('de');
  const checkin = mail.form.getByLabel(t('booking.checkin'), { exact: true });
  await mail.fill(GUEST);
  await mail.submit.click();
  await expect(checkin).toBeFocused();
  await expect(checkin).toHaveAccessibleDescription(t('booking.errors.noDay'));

  await checkin.fill('2031-01-14');
  await mail.send();
  const split = `${t('booking.split.room', { number: 2 })}: ${t('booking.count.adults', { count: 1 })}`;
  await expect
    .poll(() => service.requests[0]?.template_params.from_message)
    .toMatch(new RegExp(`2031-01-14[^]*2031-01-19[^]*${split}[^]*gclid=1`));
});

test('a message outlives a reload and a change of language, with its request written once', async ({ page }) => {
  await open(page, '/en/contact?request=stay&adults=2#form');
  const mail = mailForm(page, 'en');
  const message = `${await mail.field('message').inputValue()}We come by train.`;
  await mail.fill({ ...GUEST, message });
  await page.reload();
  await ready(page);
  await expect(mail.field('message')).toHaveValue(message);
  await open(page, '/de/contact?request=stay&adults=2#form');
  await expect(mail.field('message')).toHaveValue(message);
  await expect(mail.field('phone')).toHaveValue(GUEST.phone);
});

test('the links that ask for a table, passes or equipment fill in the subject', async ({ page }) => {
  const t = messagesFor('de');
  const subject = mailForm(page, 'de').field('subject');
  await open(page, '/de/restaurants');
  const venue = page.locator('main section', { hasText: t('dining.askForTable') }).first();
  const name = await venue.getByRole('heading').innerText();
  await venue.getByRole('link', { name: t('dining.askForTable') }).click();
  await expect(subject).toHaveValue(t('enquiry.table', { name }));
  for (const service of ['pass', 'rental']) {
    await open(page, '/de/SkiInner');
    await page.getByRole('link', { name: t(`ski.${service}.ask`) }).click();
    await expect(subject).toHaveValue(t(`enquiry.${service}`));
  }
});

test('a plan is named in the subject', async ({ page }) => {
  const t = messagesFor('de');
  await open(page, '/de/contact?plan=room-services#form');
  await expect(mailForm(page, 'de').field('subject')).toHaveValue(`${t('request.plan')}: Zimmerservice`);
});

test('Find Room’s form sends the chosen subject', async ({ page }) => {
  const service = await interceptEmail(page);
  await open(page, '/tr/find_room');
  const mail = mailForm(page, 'tr');
  await mail.fill(GUEST);
  await mail.submit.click();
  await expect(mail.field('subject')).toHaveAccessibleDescription(mail.t('errors.choose'));
  const subject = messagesFor('tr')('contact.subjects.group');
  await mail.field('subject').selectOption({ label: subject });
  await mail.send();
  await expect.poll(() => service.requests[0]?.template_params.from_subject).toBe(subject);
});

test('the map is 700 px high, less on a short screen, and loads when asked', async ({ page }) => {
  const visits = await interceptMaps(page);
  await page.setViewportSize({ width: 1280, height: 900 });
  await open(page, '/en/contact#map');
  const map = page.locator('#map');
  await expect(map).toHaveCSS('height', '700px');
  if (!getSite().map.loadAtOnce) {
    expect(visits).toEqual([]);
    await map.getByRole('button').click();
  }
  await expect.poll(() => visits.length).toBeGreaterThan(0);
  await page.setViewportSize({ width: 844, height: 390 });
  await expect(map).toHaveCSS('height', '240px');
});

test('when the scripts fail, the form stays beside the phone and e-mail', async ({ page }) => {
  await page.route(SCRIPTS, (route) => route.abort());
  await page.goto('/en/contact');
  await expect(page.getByText(messagesFor('en')('mailNotes.noScript'))).toBeVisible();
  await expect(mailForm(page, 'en').field('message')).toBeVisible();
});

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false });

  test('the phone and e-mail stand in for the form', async ({ page }) => {
    await page.goto('/en/contact');
    const { phone, email } = getHotel().contact;
    await expect(page.locator('#form').getByRole('link', { name: phone })).toHaveAttribute('href', telHref(phone));
    await expect(page.locator('#form').getByRole('link', { name: email })).toBeVisible();
    await expect(mailForm(page, 'en').form).toBeHidden();
  });
});

test('the dates and ages go with a question about an offer, and with no other topic', async ({ page }) => {
  const service = await interceptEmail(page);
  const mail = mailForm(page, 'en');
  const search = 'checkin=2031-01-14&checkout=2031-01-19&adults=2&children=4,9';
  const attached = mail.form.getByRole('group', { name: messagesFor('en')('request.attached') });
  await open(page, `/en/contact?about=offer-march-sun&${search}`);
  await expect(attached).toContainText('4, 9');

  await open(page, '/en/contact?about=table-main-hall');
  await mail.fill({ ...GUEST, message: 'At eight.' });
  await mail.send();
  await expect.poll(() => service.requests[0]?.template_params.from_message).toBe('At eight.');

  await open(page, '/en/find_room');
  await expect(attached).toBeVisible();
  await mail.field('subject').selectOption(messagesFor('en')('contact.subjects.other'));
  await expect(attached).toBeHidden();
  await open(page, '/de/find_room');
  await mail.fill({ ...GUEST, message: 'A lost glove.' });
  await mailForm(page, 'de').send();
  await expect.poll(() => service.requests[1]?.template_params.from_message).toBe('A lost glove.');
});

test('a guest counter takes the keyboard’s own digits', async ({ page }) => {
  const t = messagesFor('en', 'booking');
  await open(page, '/en/contact?request=stay');
  const { form } = mailForm(page, 'en');
  await form.locator('summary', { hasText: t('guests') }).click();
  const adults = form.getByRole('spinbutton', { name: t('adults') });
  await adults.focus();
  await page.keyboard.type('١٢');
  await expect(adults).toHaveValue('12');
  await expect(form.locator('[data-detail][value="12"]')).toHaveCount(1);
});
