import type { Locator, Page } from '@playwright/test';
import type { Locale } from '@/i18n/locales';
import { messagesFor } from './messages';

/** The page's booking form, by the names that a guest sees. */
export function bookingForm(page: Page, locale: Locale) {
  const t = messagesFor(locale, 'booking');
  const form = page.getByRole('form', { name: t('form') });
  const field = (key: string, values?: Record<string, number>) => form.getByLabel(t(key, values), { exact: true });
  const guests = form.locator('summary', { hasText: t('guests') });
  return {
    form,
    field,
    guests,
    submit: form.locator('[type=submit]'),
    strip: page.getByRole('navigation', { name: t('strip') }),
    /** Taps from the default party to two adults with these children, and leaves the drop-down open. */
    async tapInFamily(ages: number[]) {
      await guests.tap();
      await field('more.adults').tap();
      for (const [index, age] of ages.entries()) {
        await field('more.children').tap();
        await field('childAge', { number: index + 1 }).selectOption(`${age}`);
      }
    },
  };
}

export function calendarOn(page: Page, locale: Locale) {
  const t = messagesFor(locale, 'booking');
  const dialog = page.getByRole('dialog', { name: t('calendar.title') });
  return {
    dialog,
    day: (date: string) => dialog.locator(`[data-date="${date}"]`),
    status: dialog.locator('p[role=status]'),
    done: dialog.getByRole('button', { name: t('done') }),
  };
}

/** Presses a control and gives the tab that it opens. */
export async function newTabFrom(control: Locator, press?: Parameters<Locator['click']>[0]): Promise<Page> {
  const [tab] = await Promise.all([control.page().context().waitForEvent('page'), control.click(press)]);
  await tab.waitForURL((url) => url.protocol.startsWith('http'));
  return tab;
}

export async function handedOverBy(control: Locator): Promise<Record<string, string>> {
  const tab = await newTabFrom(control);
  const { searchParams } = new URL(tab.url());
  await tab.close();
  return Object.fromEntries(searchParams);
}
