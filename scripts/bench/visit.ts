import type { Page } from '@playwright/test';
import { announcementFingerprint } from '@/components/layout/announcement-fingerprint';
import { announcementContent } from '@/lib/model/content-types/announcement';
import { find, getLanguages } from '@/lib/source/content';
import { withPhone } from './phone';

/** Opens a page of the site as a guest who has seen the announcement, and calls `work` once it has hydrated. */
export function visit<T>(url: string, isSlowNetwork: boolean, work: (page: Page) => Promise<T>): Promise<T> {
  const seen = find(announcementContent) ? getLanguages().map(announcementFingerprint).join(' ') : '';
  return withPhone(async (page, throttle) => {
    await page.addInitScript((value) => sessionStorage.setItem('announcement', value), seen);
    await throttle(isSlowNetwork);
    await page.goto(url);
    await page.locator('html[data-ready]').waitFor({ state: 'attached' });
    return work(page);
  });
}
