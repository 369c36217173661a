import { displayUrl } from '@/lib/format';
import { MAX_PASTE_LENGTH } from '@/lib/official-channels/types';
import { getChannels } from '@/lib/official-channels/list';
import { getHotel } from '@/lib/source/content';
import { expect, open, test, messagesFor } from './support/test';

test('a guest checks numbers and addresses, and nothing is sent', async ({ page, context }) => {
  const t = messagesFor('ru', 'official');
  const { phone, email, website } = getHotel().contact;
  const { host } = new URL(website);
  await page.setViewportSize({ width: 320, height: 640 });
  await open(page, '/ru/official_channels');
  const field = page.getByLabel(t('field'));
  const verdicts = page.getByRole('main').getByRole('status').getByRole('listitem');
  const check = async (text: string) => {
    await field.fill(text);
    await expect(verdicts).toHaveCount(0);
    await field.press('Enter');
  };

  await check(email);
  await expect(verdicts).toHaveCount(1);
  await context.setOffline(true);
  for (const text of [phone.replace('+', '00'), email.toUpperCase(), website]) {
    await check(text);
    await expect(verdicts).toContainText([t('listed')]);
    await expect(verdicts).toBeInViewport({ ratio: 0.9 });
  }
  await check(`Звоните ${phone}, оплата: https://${host}@evil.example/pay`);
  await expect(verdicts).toContainText([t('unlisted'), t('listed')]);
  await expect(verdicts.first()).toContainText(`${t('leadsTo')} evil.example`);
  await expect(page.getByText(t('unlistedAdvice'))).toBeVisible();

  await check(`Номер брони: 48213977\n12500 - 18500 TL\n${phone}\nInstagram: @Karcam`);
  await expect(verdicts).toContainText([phone, 'instagram.example/karcam']);
  await expect(page.getByText(t('listedAdvice'))).toBeVisible();

  await check(`Номер бронирования: 84951234567. Wir freuen uns.Info unter ${phone}`);
  await expect(verdicts).toContainText([t('listed')]);
  await expect(page.getByRole('main').getByRole('status')).toContainText(`${t('doubtful')}84951234567, uns.Info`);
  await expect(page.getByText(t('unlistedAdvice'))).toBeHidden();

  await check('привет');
  await expect(page.getByRole('main').getByRole('alert')).toHaveText(t('nothingFound'));
  await check('1'.repeat(MAX_PASTE_LENGTH + 1));
  await expect(page.getByRole('main').getByRole('alert')).toHaveText(t('tooLong'));
  await expect(page).toHaveURL('/ru/official_channels');
});

test('a checker that cannot load says so, and gives no verdict', async ({ page }) => {
  const t = messagesFor('en', 'official');
  await open(page, '/en/official_channels');
  await page.route('**/_next/static/**', (route) => route.abort());
  await page.getByLabel(t('field')).fill('evil.example');
  await page.getByRole('button', { name: t('check'), exact: true }).click();
  await expect(page.getByRole('main').getByRole('alert')).toHaveText(t('unavailable'));
});

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false });

  test('the whole list can be read', async ({ page }) => {
    const { phones, emails, websites, ibans, otherLinks } = getChannels();
    await page.goto('/en/official_channels');
    await expect(page.getByRole('main').getByRole('definition')).toHaveText([
      ...phones,
      ...emails,
      ...websites.map(displayUrl),
      ...ibans,
      ...otherLinks.map(displayUrl),
    ]);
    await expect(page.getByText(messagesFor('en')('official.noScript'))).toBeVisible();
  });
});
