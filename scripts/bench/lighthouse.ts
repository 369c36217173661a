import { writeFileSync } from 'node:fs';
import lighthouse from 'lighthouse';
import puppeteer from 'puppeteer-core';
import { BROWSER_FLAGS, ensureBrowser } from '@/scripts/support/browser';

export type Timing = 'fcp' | 'lcp' | 'tbt' | 'tti';
export type Audit = Record<Timing | 'cls' | 'bytes' | 'accessibility' | 'bestPractices' | 'seo', number>;

const TIMINGS_ONLY = {
  onlyAudits: [
    'first-contentful-paint',
    'largest-contentful-paint',
    'total-blocking-time',
    'interactive',
    'cumulative-layout-shift',
    'total-byte-weight',
  ],
};

/**
 * One cold load on Lighthouse's phone, with throttling applied. The report and trace are kept in .cache/bench.
 * The scores do not vary and take longer than the load, so they are NaN unless asked for.
 */
export async function audit(url: string, name: string, withScores: boolean): Promise<Audit> {
  const args = [...BROWSER_FLAGS, ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])];
  const browser = await puppeteer.launch({ executablePath: ensureBrowser(), args });
  try {
    const port = Number(new URL(browser.wsEndpoint()).port);
    const flags = { port, throttlingMethod: 'devtools', disableFullPageScreenshot: true } as const;
    const result = await lighthouse(url, { ...flags, ...(!withScores && TIMINGS_ONLY) });
    if (!result || result.lhr.runtimeError)
      throw new Error(`Lighthouse failed on ${url}: ${result?.lhr.runtimeError?.message}`);
    writeFileSync(`.cache/bench/${name}.json`, JSON.stringify(result.lhr));
    writeFileSync(`.cache/bench/${name}.trace.json`, JSON.stringify(result.artifacts.Trace));

    const metric = (id: string): number => result.lhr.audits[id]?.numericValue ?? NaN;
    const score = (id: string): number => Math.round(100 * (result.lhr.categories[id]?.score ?? NaN));
    return {
      fcp: metric('first-contentful-paint'),
      lcp: metric('largest-contentful-paint'),
      tbt: metric('total-blocking-time'),
      tti: metric('interactive'),
      bytes: metric('total-byte-weight'),
      cls: metric('cumulative-layout-shift'),
      accessibility: score('accessibility'),
      bestPractices: score('best-practices'),
      seo: score('seo'),
    };
  } finally {
    await browser.close();
  }
}
