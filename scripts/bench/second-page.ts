import type { Page } from '@playwright/test';
import { SETTLE_MS } from './phone';
import { formatMedian, formatRatio } from './statistics';
import { visit } from './visit';

/** The second page's largest paint may take at most this share of the first page's. */
const TARGET = 0.4;
/** How long the pointer is on the link before it is followed. */
const INTENT_MS = { tap: 100, hover: 1000 };

/** Chromium often leaves a hero out of the largest paint, so this is never earlier than the picture's arrival. */
async function largestPaint(page: Page): Promise<number> {
  await page.waitForLoadState();
  await page.waitForTimeout(SETTLE_MS / 2);
  return page.evaluate(() => {
    const picture = document.querySelector<HTMLImageElement>('img[fetchpriority=high]');
    const [request] = performance.getEntriesByName(picture?.currentSrc ?? '');
    return Math.max(window.measured.largestPaint, request ? request.startTime + request.duration : 0);
  });
}

/** Opens `url`, follows its link to `next`, and returns the time of each page's largest paint. */
function followLink(
  url: string,
  next: string,
  intent: keyof typeof INTENT_MS,
): Promise<{ first: number; second: number }> {
  return visit(url, true, async (page) => {
    const first = await largestPaint(page);
    const link = page.locator(`a[href="${next}"]:visible`).first();
    await link.scrollIntoViewIfNeeded();
    await page.waitForTimeout(SETTLE_MS);
    await link.hover();
    if (intent === 'hover') await page.waitForTimeout(INTENT_MS.hover);
    await link.click({ delay: intent === 'tap' ? INTENT_MS.tap : 0 });
    await page.waitForURL(`**${next}*`);
    return { first, second: await largestPaint(page) };
  });
}

export async function compareSecondPage(url: string, next: string, runs: number): Promise<void> {
  const rows: Record<string, object> = {};
  for (const intent of ['tap', 'hover'] as const) {
    const firstPaints: number[] = [];
    const secondPaints: number[] = [];
    for (let run = 0; run < runs; run++) {
      const { first, second } = await followLink(url, next, intent);
      firstPaints.push(first);
      secondPaints.push(second);
    }
    rows[`${intent}, ${INTENT_MS[intent]} ms`] = {
      'first, ms': formatMedian(firstPaints),
      'second, ms': formatMedian(secondPaints),
      ratio: formatRatio(secondPaints, firstPaints, TARGET),
    };
  }
  console.log(`\nLargest paint of ${next} after ${new URL(url).pathname}, at most ${TARGET} × the first page's`);
  console.table(rows);
}
