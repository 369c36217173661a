import type { Page } from '@playwright/test';
import { expectRestored, goBack, goForward, testWithAndWithoutCache } from './support/back-forward-cache';
import { GUEST, mailForm } from './support/mail';
import { expect, delayScripts, interceptEmail, open, ready, test, messagesFor } from './support/test';

const STAY = 'checkin=2031-01-14&checkout=2031-01-19&adults=2&children=4,9';
const FORMS = [
  { form: 'contact', path: '/contact', values: { ...GUEST, subject: 'Skis' } },
  { form: 'stay request', path: `/contact?request=stay&${STAY}`, values: GUEST },
  { form: 'quote', path: '/events#wedding', values: { ...GUEST, guests: '80' } },
  { form: 'comment', path: '/blog_details/piste-rules', values: { name: GUEST.name, email: GUEST.email } },
];
const t = messagesFor('en');

async function send(page: Page, locale: string) {
  const mail = mailForm(page, locale);
  await mail.send();
  await expect(mail.dialog).toHaveAccessibleName(mail.t('sent.title'));
}

/** A tab that a page opens starts with a copy of its session storage, as a duplicated tab does. */
async function duplicate(page: Page) {
  const [copy] = await Promise.all([page.waitForEvent('popup'), page.evaluate(() => void window.open(location.href))]);
  await ready(copy);
  return copy;
}

test.use({ reducedMotion: 'reduce' });

for (const { form, path, values } of FORMS) {
  testWithAndWithoutCache(
    `the ${form} form keeps the newer text after Back, and is empty once that is sent`,
    async ({ page, hasCache }) => {
      const service = await interceptEmail(page);
      const { field, fill } = mailForm(page, 'en');
      await open(page, `/en${path}`);
      await fill({ ...values, message: 'Older' });
      await open(page, `/de${path}`);
      await expect(field('message')).toHaveValue('Older');
      await fill({ name: 'Newer Name', message: 'Newer' });

      await goBack(page, hasCache);
      await expect(field('message')).toHaveValue('Newer');
      await expect(field('name')).toHaveValue('Newer Name');
      await fill({ email: 'newest@mail.example' });
      await goForward(page, hasCache);
      await expect(field('email')).toHaveValue('newest@mail.example');
      await send(page, 'de');
      expect(service.requests.map((request) => request.template_params)).toMatchObject([
        { from_name: 'Newer Name', from_message: expect.stringMatching(/Newer$/) },
      ]);

      await goBack(page, hasCache);
      for (const control of ['name', 'email', 'message']) await expect(field(control)).toHaveValue('');
      await open(page, `/ru${path}`);
      await expect(field('message')).toHaveValue('');
    },
  );
}

testWithAndWithoutCache(
  'a confirmation that was left open cannot send the message again',
  async ({ page, hasCache }) => {
    await interceptEmail(page);
    const mail = mailForm(page, 'en');
    await open(page, '/en/contact');
    await mail.fill({ ...GUEST, subject: 'Skis' });
    await mail.submit.click();
    await open(page, '/de/contact');
    await send(page, 'de');
    await goBack(page, hasCache);
    await expect(mail.field('name')).toHaveValue('');
    await expect(mail.dialog).toBeHidden();
  },
);

testWithAndWithoutCache(
  'the subject is the last link’s, also after Back and after the guest has edited it',
  async ({ page, hasCache }) => {
    const { field, fill } = mailForm(page, 'en');
    const table = t('enquiry.table', { name: 'The Pine Hall' });
    await open(page, '/en/contact?about=table-main-hall#form');
    await fill({ message: 'Hello' });
    await open(page, '/en/faq');
    await goBack(page, hasCache);
    await expect(field('subject')).toHaveValue(table);
    await fill({ subject: `${table}, for four` });
    await open(page, '/en/contact?about=transfer#form');
    await expect(field('subject')).toHaveValue(`${t('enquiry.transfer')} · for four`);

    await open(page, '/en/contact');
    await fill({ subject: 'Mine' });
    await open(page, '/en/contact?about=table-main-hall#form');
    await open(page, '/en/contact?about=transfer#form');
    await expect(field('subject')).toHaveValue(`${t('enquiry.transfer')} · Mine`);
    await goBack(page, hasCache);
    await expect(field('subject')).toHaveValue(`${t('enquiry.transfer')} · Mine`);
    await expect(field('message')).toHaveValue('Hello');
  },
);

testWithAndWithoutCache(
  'a draft keeps its link’s subject, and a subject that the guest wrote over it',
  async ({ page }) => {
    const { field, fill } = mailForm(page, 'en');
    const table = t('enquiry.table', { name: 'The Pine Hall' });
    await open(page, '/en/contact?about=table-main-hall');
    await fill({ message: 'Hello' });
    await open(page, '/en/contact');
    await expect(field('subject')).toHaveValue(table);
    await open(page, '/en/contact?about=transfer');
    await open(page, '/en/contact');
    await expect(field('subject')).toHaveValue(t('enquiry.transfer'));

    await open(page, '/en/contact?about=transfer');
    await fill({ subject: 'Wheelchair for my mother' });
    await open(page, '/en/contact?about=table-main-hall');
    await expect(field('subject')).toHaveValue(`${table} · Wheelchair for my mother`);
  },
);

testWithAndWithoutCache(
  'a message that was on its way when the guest left says that it may have arrived',
  async ({ page }) => {
    const service = await interceptEmail(page, 'hang');
    const mail = mailForm(page, 'en');
    const notice = mail.form.getByText(mail.t('failure.unanswered'));
    await open(page, '/en/contact');
    await mail.fill({ ...GUEST, subject: 'Skis', message: 'Hello' });
    await mail.send();
    await expect.poll(() => service.requests.length).toBe(1);
    await open(page, '/en/faq');
    await open(page, '/en/contact');
    await expect(notice).toBeVisible();
    await page.reload();
    await expect(notice).toBeVisible();
    await expect(mail.field('message')).toHaveValue('Hello');
  },
);

testWithAndWithoutCache('with storage denied, Back keeps the text', async ({ page, hasCache }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'sessionStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    }),
  );
  const { field, fill } = mailForm(page, 'en');
  await open(page, '/en/contact');
  await fill({ message: 'Hello' });
  await open(page, '/en/faq');
  await goBack(page, hasCache);
  await expect(field('message')).toHaveValue('Hello');
});

test.describe('a draft', () => {
  test('that is sent leaves a duplicated tab, unless the guest has written more there', async ({ page }) => {
    await interceptEmail(page);
    await open(page, '/en/contact');
    await mailForm(page, 'en').fill({ ...GUEST, subject: 'Skis', message: 'First' });
    const untouched = await duplicate(page);
    const away = await duplicate(page);
    const edited = await duplicate(page);
    await expect(mailForm(untouched, 'en').field('message')).toHaveValue('First');
    await open(away, '/en/faq');
    await mailForm(edited, 'en').fill({ message: 'Another question' });
    await mailForm(page, 'en').fill({ message: 'First, finished' });
    await send(page, 'en');

    await expect(mailForm(untouched, 'en').field('message')).toHaveValue('');
    await open(away, '/en/contact');
    await expect(mailForm(away, 'en').field('message')).toHaveValue('');
    await edited.reload();
    await expect(mailForm(edited, 'en').field('message')).toHaveValue('Another question');
    expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/First|Ayşe/);
  });

  testWithAndWithoutCache(
    'takes what is typed straight after Back, and not the browser’s older copy',
    async ({ page, hasCache }) => {
      const { field, fill } = mailForm(page, 'en');
      await open(page, '/en/contact');
      await fill({ name: 'Older', message: 'Older' });
      await open(page, '/de/contact');
      await fill({ message: 'Newer' });
      const release = await delayScripts(page);
      await page.goBack({ waitUntil: 'commit' });
      await fill({ name: 'Typed early' });
      release();
      await expectRestored(page, hasCache);
      await expect(field('message')).toHaveValue('Newer');
      await expect(field('name')).toHaveValue('Typed early');
    },
  );

  test('of release 2.0.0 opens whole', async ({ page }) => {
    const contact = {
      fields: { name: 'Ada', subject: 'Transfer request · Late', message: 'Hi' },
      query: '?about=transfer',
    };
    const events = { fields: { subject: 2, guests: '80' }, query: '' };
    await open(page, '/en/faq');
    await page.evaluate((draft) => sessionStorage.setItem('draft', draft), JSON.stringify({ contact, events }));
    const { field } = mailForm(page, 'en');
    await open(page, '/en/contact?about=transfer');
    for (const [name, value] of Object.entries(contact.fields)) await expect(field(name)).toHaveValue(value);
    await open(page, '/en/events');
    await expect(field('guests')).toHaveValue('80');
    await expect(field('subject')).toHaveJSProperty('selectedIndex', 2);
  });
});
