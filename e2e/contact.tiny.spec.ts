import { getHotel } from '@/lib/source/content';
import { GUEST, mailForm } from './support/mail';
import { expect, open, test } from './support/test';

test('with no EmailJS keys the form says so, and offers the phone and a written e-mail', async ({ page }) => {
  await open(page, '/en/contact');
  const mail = mailForm(page, 'en');
  await mail.fill({ ...GUEST, subject: 'Snow' });
  await mail.send();
  const { phone, email } = getHotel().contact;
  await expect(mail.dialog).toContainText(mail.t('failure.unconnected'));
  await expect(mail.dialog.getByRole('link', { name: phone })).toBeVisible();
  const mailto = await mail.dialog.getByRole('link', { name: mail.t('failure.mail') }).getAttribute('href');
  expect(mailto).toContain(`mailto:${email}?subject=Snow&body=`);
  await mail.button('failure.back').click();
  await expect(mail.field('subject')).toHaveValue('Snow');
});
