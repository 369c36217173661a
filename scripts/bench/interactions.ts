import type { Locator, Page } from '@playwright/test';
import { addDays } from '@/lib/format/days';
import { getTranslator } from '@/lib/messages/translator';
import { findRates } from '@/lib/rates/hotel-rates';
import { pageHref } from '@/lib/routing/routes';
import { scrollThrough } from '../support/screens';
import { SETTLE_MS } from './phone';
import { printTimes, repeat } from './statistics';
import { visit } from './visit';

const TARGET_MS = { tap: 200, totals: 100 };

export function measureShift(url: string): Promise<number> {
  return visit(url, true, async (page) => {
    await scrollThrough(page);
    await page.waitForTimeout(SETTLE_MS);
    return page.evaluate(() => window.measured.shift);
  });
}

/** Taps each control in turn, and returns the longest time from an input to the next paint. */
async function measureSlowestTap(page: Page, ...controls: Locator[]): Promise<number> {
  await controls[0]?.scrollIntoViewIfNeeded();
  await page.waitForTimeout(SETTLE_MS);
  await page.evaluate(() => (window.measured.slowest = 0));
  for (const control of controls) {
    await control.tap();
    await page.waitForTimeout(SETTLE_MS);
  }
  return page.evaluate(() => window.measured.slowest);
}

/** Runs in the page: the time from typing a check-out to the frame that shows new totals. */
async function timeNewTotals(checkout: string): Promise<number> {
  const selector = '[data-quote-total]';
  const before = document.querySelector(selector)?.outerHTML;
  const input = document.querySelectorAll<HTMLInputElement>('form [type=date]')[1];
  const start = performance.now();
  // React notices a new value only if the prototype's setter has written it.
  Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value')?.set?.call(input, checkout);
  input?.dispatchEvent(new Event('input', { bubbles: true }));
  do await new Promise(requestAnimationFrame);
  while (document.querySelector(selector)?.outerHTML === before);
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now() - start;
}

/** The slowest of three changes of dates in Find Room, in the last season of the rates. */
async function measureTotals(site: string): Promise<number> {
  const checkin = findRates('tr')?.sheet.seasons.at(-1)?.periods[0]?.from;
  if (!checkin) return NaN;
  const search = `checkin=${checkin}&checkout=${addDays(checkin, 3)}&adults=2&children=4`;
  return visit(`${site}${pageHref('tr', 'findRoom')}?${search}`, false, async (page) => {
    await page.locator('[data-quote-total]').first().scrollIntoViewIfNeeded();
    const times: number[] = [];
    for (const nights of [5, 9, 14]) {
      await page.waitForTimeout(SETTLE_MS);
      times.push(await page.evaluate(timeNewTotals, addDays(checkin, nights)));
    }
    return Math.round(Math.max(...times));
  });
}

async function measureInteractions(site: string): Promise<Record<string, number>> {
  const t = (key: string): string => getTranslator('tr')(key as never);
  const button = (page: Page, key: string): Locator => page.getByRole('button', { name: t(key), exact: true }).first();
  const summary = (page: Page, key: string): Locator => page.locator('summary', { hasText: t(key) }).first();

  const home = await visit(site + pageHref('tr', 'home'), false, async (page) => {
    const menu = summary(page, 'navigation.menu');
    const opening = await measureSlowestTap(page, menu);
    const theme = await measureSlowestTap(page, button(page, 'navigation.toDark'), button(page, 'navigation.toLight'));
    return {
      menu: Math.max(opening, await measureSlowestTap(page, menu)),
      theme,
      counter: await measureSlowestTap(
        page,
        summary(page, 'booking.guests'),
        button(page, 'booking.more.adults'),
        button(page, 'booking.more.children'),
      ),
      slider: await measureSlowestTap(page, button(page, 'ui.slider.next'), button(page, 'ui.slider.previous')),
    };
  });
  const viewer = await visit(site + pageHref('tr', 'gallery'), false, (page) =>
    measureSlowestTap(
      page,
      page.locator('main a:has(img)').first(),
      page.locator('.yarl__navigation_next'),
      page.locator('.yarl__toolbar button').last(),
    ),
  );
  return { ...home, viewer, totals: await measureTotals(site) };
}

export async function timeInteractions(site: string, runs: number): Promise<void> {
  const results = await repeat(runs, () => measureInteractions(site));
  console.log('\nThe slowest response of each control');
  for (const name of Object.keys(results[0] ?? {})) {
    const times = results.map((result) => result[name] ?? NaN);
    printTimes(name, times, name === 'totals' ? TARGET_MS.totals : TARGET_MS.tap);
  }
}
