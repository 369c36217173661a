import type { Locator, Page } from '@playwright/test';
import type { PageId } from '@/lib/model/content-types';
import { pageHref } from '@/lib/routing/routes';
import { getSite } from '@/lib/source/content';
import { bookingForm } from './booking';
import { GUEST, mailForm } from './mail';
import { expect, interceptEmail, open, test, messagesFor, type EmailService } from './test';

export const t = messagesFor('de');

export interface Overlay {
  on: PageId;
  /** The one screen that has it. */
  only?: 'phone' | 'desktop';
  /** Opens it, and gives the control that gets the focus back. */
  show(page: Page): Promise<Locator>;
}

export const OPEN = 'dialog[open], header details[open], form details[open]';

const inHeader = (key: string) => (page: Page) =>
  press(
    page
      .getByRole('banner')
      .locator('summary:visible', { hasText: t(key) })
      .first(),
  );

/** By keyboard, so that focus rings show. */
async function press(control: Locator): Promise<Locator> {
  await control.press('Enter');
  return control;
}

async function pressForDialog(control: Locator, part: string): Promise<Locator> {
  await press(control);
  await expect(control.page().locator(`dialog[open] ${part}`).first()).toBeVisible();
  return control;
}

async function confirmation(page: Page): Promise<Locator> {
  const mail = mailForm(page, 'de');
  await mail.fill({ ...GUEST, subject: 'Ski', message: 'Eine Frage zum Skikurs.' });
  return pressForDialog(mail.submit, 'dl');
}

const result = (answer: EmailService['answer'], title: string) => async (page: Page) => {
  await interceptEmail(page, answer);
  const submit = await confirmation(page);
  await press(mailForm(page, 'de').button('confirm.ok'));
  await expect(page.getByRole('dialog')).toHaveAccessibleName(t(title));
  return submit;
};

async function guestsWithError(page: Page): Promise<Locator> {
  const { guests, field, submit } = bookingForm(page, 'de');
  await press(guests);
  for (let child = 0; child < 2; child++) await press(field('more.children'));
  await field('childAge', { number: 1 }).selectOption('13');
  await press(submit);
  await expect(field('childAge', { number: 2 })).toHaveAccessibleDescription(t('booking.errors.age'));
  return guests;
}

async function roomsBeyondAdults(page: Page): Promise<Locator> {
  const { form, field } = bookingForm(page, 'de');
  const rooms = await press(form.locator('summary').first());
  await press(field('more.rooms'));
  await expect(form.locator('details[open]').getByRole('status')).not.toBeEmpty();
  return rooms;
}

export const OVERLAYS = {
  announcement: {
    on: 'contact',
    show: (page) => pressForDialog(page.getByRole('button', { name: t('announcement.name') }), 'a'),
  },
  film: {
    on: 'home',
    show: (page) => pressForDialog(page.getByRole('link', { name: t('home.intro.watch') }), 'video'),
  },
  menu: { on: 'contact', only: 'phone', show: inHeader('navigation.menu') },
  Gourmet: { on: 'contact', only: 'desktop', show: inHeader('navigation.gourmet') },
  languages: { on: 'contact', show: inHeader('navigation.language') },
  rooms: { on: 'home', show: roomsBeyondAdults },
  guests: { on: 'home', show: guestsWithError },
  confirmation: { on: 'contact', show: confirmation },
  success: { on: 'contact', show: result('accept', 'mail.sent.title') },
  failure: { on: 'contact', show: result('refuse', 'mail.failure.title') },
  'picture viewer': {
    on: 'gallery',
    show: (page) => pressForDialog(page.locator('main a[data-viewer]').first(), '.yarl__slide_current'),
  },
  'map viewer': {
    on: 'ski',
    show: (page) => pressForDialog(page.getByRole('button', { name: t('ski.map.fullscreen') }), '.yarl__slide_current'),
  },
} satisfies Record<string, Overlay>;

/** Opens the overlay's page in German. */
export async function openFor(page: Page, overlay: Overlay): Promise<void> {
  test.skip(overlay === OVERLAYS.film && !getSite().film, 'There is no MP4 file in public/.');
  await open(page, pageHref('de', overlay.on));
}
