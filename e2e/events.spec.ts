import { GUEST, mailForm } from './support/mail';
import { expect, interceptEmail, open, ready, test, messagesFor } from './support/test';

test.use({ reducedMotion: 'reduce' });

test('a Turkish planner asks for a wedding quote', async ({ page }) => {
  await page.clock.setFixedTime('2027-01-02T10:00Z');
  const service = await interceptEmail(page);
  const t = messagesFor('tr', 'events');
  const kind = 'Düğün';
  await open(page, '/tr');
  await page.locator('main a[href="/tr/events"]').click();
  await page.waitForURL('/tr/events');
  await ready(page);
  await expect(page.getByRole('definition').first()).toHaveText('500');
  await page
    .locator('#wedding')
    .getByRole('link', { name: t('ask') })
    .click();

  const mail = mailForm(page, 'tr');
  await expect(mail.field('subject')).toBeInViewport();
  await mail.fill({ ...GUEST, date: '2027-01-01', guests: '180', rooms: '60', message: 'Nikâh karda olsun.' });
  await mail.submit.click();
  await expect(mail.field('date')).toHaveAccessibleDescription(mail.t('errors.date'));
  await mail.fill({ date: '2027-02-13' });
  await mail.send();
  await expect(mail.dialog).toHaveAccessibleName(mail.t('sent.title'));

  expect(service.requests.map((request) => request.template_params)).toEqual([
    {
      from_site: expect.any(String),
      from_name: GUEST.name,
      from_email: GUEST.email,
      from_phone: GUEST.phone,
      from_subject: t('quote.subject', { kind }),
      from_message: [
        `${t('quote.kind')}: ${kind}`,
        `${t('quote.date')}: 13 Şubat 2027 (2027-02-13)`,
        `${t('quote.guests')}: 180`,
        `${t('quote.rooms')}: 60`,
        '',
        'Nikâh karda olsun.',
      ].join('\n'),
    },
  ]);
});

test('a kind’s anchor shows it and chooses it in the form', async ({ page }) => {
  await open(page, '/de/events#wedding');
  await expect(page.locator('#wedding img')).toBeInViewport();
  const chosen = mailForm(page, 'de').field('subject').locator('option:checked');
  await expect(chosen).toHaveText('Hochzeit');
});

test('an estimate is sent with its words, and the keyboard’s own digits as 0–9', async ({ page }) => {
  const service = await interceptEmail(page);
  const t = messagesFor('tr', 'events.quote');
  await open(page, '/tr/events#wedding');
  const mail = mailForm(page, 'tr');
  await mail.fill({ ...GUEST, phone: '٠٥٠٠ ١١١ ٢٢ ٣٣', guests: 'yaklaşık 40', rooms: '١٢' });
  await mail.send();
  await expect
    .poll(() => service.requests[0]?.template_params)
    .toMatchObject({
      from_phone: '0500 111 22 33',
      from_message: expect.stringContaining(`${t('guests')}: yaklaşık 40\n${t('rooms')}: 12`),
    });
});
