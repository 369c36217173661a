import { writeFileSync } from 'node:fs';
import lighthouse from 'lighthouse';
import puppeteer from 'puppeteer-core';
import { BROWSER_FLAGS, ensureBrowser } from '@/scripts/support/browser';

/** The id of each metric's audit in Lighthouse. */
const METRICS = {
  fcp: 'first-contentful-paint',
  lcp: 'largest-contentful-paint',
  tbt: 'total-blocking-time',
  tti: 'interactive',
  bytes: 'total-byte-weight',
};

export type Audit = Record<keyof typeof METRICS | 'accessibility' | 'bestPractices' | 'seo', number>;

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
    const result = await lighthouse(url, { ...flags, ...(!withScores && { onlyAudits: Object.values(METRICS) }) });
    if (!result || result.lhr.runtimeError)
      throw new Error(`Lighthouse failed on ${url}: ${result?.lhr.runtimeError?.message}`);
    writeFileSync(`.cache/bench/${name}.json`, JSON.stringify(result.lhr));
    writeFileSync(`.cache/bench/${name}.trace.json`, JSON.stringify(result.artifacts.Trace));

    const metrics = Object.entries(METRICS).map(([name, id]) => [name, result.lhr.audits[id]?.numericValue ?? NaN]);
    const score = (id: string): number => Math.round(100 * (result.lhr.categories[id]?.score ?? NaN));
    return {
      ...Object.fromEntries(metrics),
      accessibility: score('accessibility'),
      bestPractices: score('best-practices'),
      seo: score('seo'),
    };
  } finally {
    await browser.close();
  }
}
