import { writeFileSync } from 'node:fs';
import lighthouse, { type Result } from 'lighthouse';
import puppeteer from 'puppeteer-core';
import { IMAGES_URL } from '@/lib/photos/manifest';
import { ensureBrowser } from '../support/browser';
import { CDN_BROWSER_FLAGS } from './cdn';

/** The id of each metric's audit in Lighthouse. */
const METRICS = {
  fcp: 'first-contentful-paint',
  lcp: 'largest-contentful-paint',
  tbt: 'total-blocking-time',
  tti: 'interactive',
  bytes: 'total-byte-weight',
};

export type Audit = Record<keyof typeof METRICS | 'picture' | 'accessibility' | 'bestPractices' | 'seo', number>;

/** The first picture that a page asks for is its preloaded one. Times count from the request for the page. */
function findPictureArrival({ audits }: Result): number {
  const { items } = audits['network-requests']?.details as unknown as {
    items: { url: string; networkEndTime: number }[];
  };
  return items.find(({ url }) => url.includes(IMAGES_URL))?.networkEndTime ?? NaN;
}

/**
 * One cold load on Lighthouse's phone, with throttling applied. The report and trace are kept in .cache/bench.
 * The scores do not vary and take longer than the load, so they are NaN unless asked for.
 */
export async function audit(url: string, name: string, withScores: boolean): Promise<Audit> {
  const args = [...CDN_BROWSER_FLAGS, ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])];
  const browser = await puppeteer.launch({ executablePath: ensureBrowser(), args });
  try {
    const port = Number(new URL(browser.wsEndpoint()).port);
    const flags = { port, throttlingMethod: 'devtools', disableFullPageScreenshot: true } as const;
    const result = await lighthouse(url, {
      ...flags,
      ...(!withScores && { onlyAudits: [...Object.values(METRICS), 'network-requests'] }),
    });
    if (!result || result.lhr.runtimeError)
      throw new Error(`Lighthouse failed on ${url}: ${result?.lhr.runtimeError?.message}`);
    writeFileSync(`.cache/bench/${name}.json`, JSON.stringify(result.lhr));
    writeFileSync(`.cache/bench/${name}.trace.json`, JSON.stringify(result.artifacts.Trace));

    const metrics = Object.entries(METRICS).map(([name, id]) => [name, result.lhr.audits[id]?.numericValue ?? NaN]);
    const score = (id: string): number => Math.round(100 * (result.lhr.categories[id]?.score ?? NaN));
    return {
      ...Object.fromEntries(metrics),
      picture: findPictureArrival(result.lhr),
      accessibility: score('accessibility'),
      bestPractices: score('best-practices'),
      seo: score('seo'),
    };
  } finally {
    await browser.close();
  }
}
