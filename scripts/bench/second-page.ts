import { readFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { ratio, withSpread } from './figures';
import { onSlowPhone, SETTLE_MS, SLOW_LINE } from './in-use';
import { createPreview } from '../serve/preview';

/** At most so many times the first page's largest paint. */
const TARGET = 0.4;
/** How long the pointer is on the link before it is followed. */
const INTENT_MS = { tap: 100, hover: 1000 };

/** Chromium's throttling passes over what speculation rules fetch, so this server takes the line's time for it. */
export function slowToPrefetch(folder: string): Server {
  const preview = createPreview(folder);
  return createServer((request, response) => {
    const answer = (): boolean => preview.emit('request', request, response);
    if (!request.headers['sec-purpose']) return answer();
    const bytes = gzipSync(readFileSync(`${folder}${request.url}.html`)).length;
    setTimeout(answer, SLOW_LINE.latency + (1000 * bytes) / SLOW_LINE.downloadThroughput);
  });
}

async function largestPaint(page: Page): Promise<number> {
  await page.waitForLoadState();
  await page.waitForTimeout(SETTLE_MS / 2);
  return page.evaluate(() => window.measured.largestPaint);
}

/** The largest paints of a page, and of the one that its first link to `next` leads to. */
function visit(url: string, next: string, intent: keyof typeof INTENT_MS): Promise<number[]> {
  return onSlowPhone(url, true, async (page) => {
    const first = await largestPaint(page);
    const link = page.locator(`a[href="${next}"]:visible`).first();
    await link.scrollIntoViewIfNeeded();
    await page.waitForTimeout(SETTLE_MS);
    await link.hover();
    if (intent === 'hover') await page.waitForTimeout(INTENT_MS.hover);
    await link.click({ delay: intent === 'tap' ? INTENT_MS.tap : 0 });
    await page.waitForURL(`**${next}*`);
    return [first, await largestPaint(page)];
  });
}

export async function compareSecondPage(url: string, next: string, runs: number): Promise<void> {
  const rows: Record<string, object> = {};
  for (const intent of ['tap', 'hover'] as const) {
    const [firsts, seconds]: [number[], number[]] = [[], []];
    for (let run = 0; run < runs; run++) {
      const [first = NaN, second = NaN] = await visit(url, next, intent);
      firsts.push(first);
      seconds.push(second);
    }
    rows[`${intent}, ${INTENT_MS[intent]} ms`] = {
      'first, ms': withSpread(firsts),
      'second, ms': withSpread(seconds),
      ratio: ratio(seconds, firsts, TARGET),
    };
  }
  console.log(`\nLargest paint of ${next} after ${new URL(url).pathname}, at most ${TARGET} × the first page's`);
  console.table(rows);
}
