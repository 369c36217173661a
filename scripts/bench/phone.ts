// The benchmark's phone: Lighthouse's processor and connection, in a browser that Playwright drives.
import { chromium, type Page } from '@playwright/test';
import { ensureBrowser } from '../support/browser';
import { PHONE } from '../support/screens';
import { CDN_BROWSER_FLAGS, SLOW_4G } from './cdn';

/** Long enough for a transition to end and for its event timing to be reported. */
export const SETTLE_MS = 1200;

declare global {
  interface Window {
    measured: { shift: number; slowest: number; largestPaint: number };
  }
}

/** Runs in the page, and collects the figures in `window.measured`. */
function observe(): void {
  window.measured = { shift: 0, slowest: 0, largestPaint: NaN };
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) window.measured.largestPaint = entry.startTime;
  }).observe({ type: 'largest-contentful-paint' });
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) window.measured.shift += (entry as unknown as { value: number }).value;
  }).observe({ type: 'layout-shift' });
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) window.measured.slowest = Math.max(window.measured.slowest, entry.duration);
  }).observe({ type: 'event', durationThreshold: 16 } as PerformanceObserverInit);
}

/** Throttles a page's processor, and its connection too if `isSlowNetwork`. A later call replaces an earlier one. */
export type Throttle = (isSlowNetwork: boolean) => Promise<void>;

/** Calls `work` with an empty page on a new phone, which has nothing in its cache. */
export async function withPhone<T>(work: (page: Page, throttle: Throttle) => Promise<T>): Promise<T> {
  const browser = await chromium.launch({ executablePath: ensureBrowser(), args: CDN_BROWSER_FLAGS });
  try {
    const page = await browser.newPage({ ...PHONE, isMobile: true, locale: 'tr-TR' });
    page.setDefaultTimeout(120_000);
    await page.addInitScript(observe);
    const session = await page.context().newCDPSession(page);
    await session.send('Network.enable');
    return await work(page, async (isSlowNetwork) => {
      const unlimited = { offline: false, latency: 0, downloadThroughput: -1, uploadThroughput: -1 };
      await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
      await session.send('Network.emulateNetworkConditions', isSlowNetwork ? SLOW_4G : unlimited);
    });
  } finally {
    await browser.close();
  }
}

/**
 * Runs in the page: the ms from now to the first frame in which `selector` matches. Playwright's own waiting would add
 * its polling, which is slow on a throttled processor.
 */
export async function timeUntilShown(selector: string): Promise<number> {
  const start = performance.now();
  while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now() - start;
}
