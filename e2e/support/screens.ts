import type { Page } from '@playwright/test';

export { DESKTOP, PHONE, scrollThrough, scrollTo } from '@/scripts/support/screens';

export function isLocked(page: Page): Promise<boolean> {
  return page.evaluate(() => getComputedStyle(document.documentElement).overflowY === 'hidden');
}
