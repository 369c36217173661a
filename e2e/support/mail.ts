import type { Page } from '@playwright/test';
import type { Locale } from '@/i18n/locales';
import { messagesFor } from './messages';

export const GUEST = { name: 'Ayşe Örnek', email: 'ayse@mail.example', phone: '0000 111 22 33' };

/** The page's mail form, as a guest of that language works it. */
export function mailForm(page: Page, locale: Locale) {
  const t = messagesFor(locale, 'mail');
  const form = page.locator('form', { has: page.locator('[name="email"]') });
  const dialog = page.getByRole('dialog');
  const field = (name: string) => form.locator(`[name="${name}"]`);
  const submit = form.locator('[type="submit"]');
  const button = (key: string) => dialog.getByRole('button', { name: t(key), exact: true });
  return {
    t,
    form,
    dialog,
    field,
    submit,
    button,
    async fill(values: Record<string, string>) {
      for (const [name, value] of Object.entries(values)) await field(name).fill(value);
    },
    async send() {
      await submit.click();
      await button('confirm.ok').click();
    },
  };
}
