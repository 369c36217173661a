import { readFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { formatMedian, formatRatio } from './statistics';
import { onSlowPhone, SETTLE_MS, SLOW_4G } from './interactions';
import { createPreview } from '../serve/preview';

/** The second page's largest paint may take at most this share of the first page's. */
const TARGET = 0.4;
/** How long the pointer is on the link before it is followed. */
const INTENT_MS = { tap: 100, hover: 1000 };

/** Chromium does not throttle what speculation rules prefetch, so this server adds the slow connection's delay. */
export function createSlowPrefetchServer(folder: string): Server {
  const preview = createPreview(folder);
  return createServer((request, response) => {
    const answer = (): boolean => preview.emit('request', request, response);
    if (!request.headers['sec-purpose']) return answer();
    const bytes = gzipSync(readFileSync(`${folder}${request.url}.html`)).length;
    setTimeout(answer, SLOW_4G.latency + (1000 * bytes) / SLOW_4G.downloadThroughput);
  });
}

async function largestPaint(page: Page): Promise<number> {
  await page.waitForLoadState();
  await page.waitForTimeout(SETTLE_MS / 2);
  return page.evaluate(() => window.measured.largestPaint);
}

/** Opens `url`, follows its link to `next`, and returns the time of each page's largest paint. */
function visit(url: string, next: string, intent: keyof typeof INTENT_MS): Promise<{ first: number; second: number }> {
  return onSlowPhone(url, true, async (page) => {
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
      const { first, second } = await visit(url, next, intent);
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
