import type { Page } from '@playwright/test';
import { getTranslator } from '@/lib/messages/translator';
import { pageHref } from '@/lib/routing/routes';
import { getLanguages } from '@/lib/source/content';
import { timeUntilShown } from './phone';
import { printTimes, repeat } from './statistics';
import { visit } from './visit';

const TARGET_MS = 1500;

/** The time from a tap on a button until `selector` matches. `afterTap` is what the guest does meanwhile. */
async function timeTap(page: Page, name: string, selector: string, afterTap?: () => Promise<void>): Promise<number> {
  const button = page.getByRole('button', { name }).first();
  await button.scrollIntoViewIfNeeded();
  await page.waitForLoadState('networkidle');
  const box = await button.boundingBox();
  if (!box) throw new Error(`The button "${name}" is not shown.`);
  const shown = page.evaluate(timeUntilShown, selector);
  await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
  await afterTap?.();
  return shown;
}

/** Times the search and the calendar on the slow connection. Neither has loaded anything before it is opened. */
export async function timeFirstUse(site: string, runs: number): Promise<void> {
  // Russian has the largest index.
  const locale = getLanguages().find((language) => language === 'ru') ?? getLanguages()[0];
  const t = getTranslator(locale);
  const url = site + pageHref(locale, 'home');

  const search = (page: Page): Promise<number> =>
    timeTap(page, t('siteSearch.title'), '[role=search] li a', () =>
      page.getByRole('searchbox').fill(t('navigation.contact')),
    );
  const calendar = (page: Page): Promise<number> =>
    timeTap(page, t('booking.calendar.open.checkin'), 'dialog[open] [data-date]');
  printTimes('The first search', await repeat(runs, () => visit(url, true, search)), TARGET_MS);
  printTimes('The first calendar', await repeat(runs, () => visit(url, true, calendar)), TARGET_MS);
}
