import { audit, type Audit } from './lighthouse';
import { formatMedian, formatRatio, median } from './statistics';

/** Each timing may be at most `target` times the bare page's. */
const TIMINGS: { key: keyof Audit; name: string; target?: number }[] = [
  { key: 'fcp', name: 'First paint', target: 0.7 },
  { key: 'picture', name: 'First picture arrives', target: 0.95 },
  { key: 'tbt', name: 'Blocking', target: 1.3 },
  { key: 'tti', name: 'Interactive', target: 1.4 },
  // Chromium often leaves the hero out of this, even on the bare page.
  { key: 'lcp', name: 'Largest paint' },
];

/** Runs Lighthouse on the bare page and the site's pages in turns, and prints how they compare. */
export async function compareLoads(
  bare: string,
  urls: string[],
  { runs, design }: { runs: number; design: string },
): Promise<void> {
  const audits = new Map([bare, ...urls].map((url) => [url, [] as Audit[]]));
  const getName = (url: string): string => (url === bare ? 'bare' : new URL(url).pathname.slice(1));
  const getValues = (url: string, key: keyof Audit): number[] => audits.get(url)?.map((result) => result[key]) ?? [];

  for (let run = 1; run <= runs; run++) {
    for (const [url, results] of audits) {
      results.push(await audit(url, `${design}-${getName(url).replaceAll('/', '-')}`, run === 1));
    }
  }

  for (const url of audits.keys()) {
    console.log(`${getName(url)}, ${Math.round(median(getValues(url, 'bytes')) / 1000)} KB`);
    for (const { key, name, target } of TIMINGS) {
      const ratio = url !== bare && target ? `, ${formatRatio(getValues(url, key), getValues(bare, key), target)}` : '';
      console.log(`  ${name}: ${formatMedian(getValues(url, key))} ms${ratio}`);
    }
    const scores = (['accessibility', 'bestPractices', 'seo'] as const).map((key) => getValues(url, key)[0]);
    if (url !== bare) console.log(`  Accessibility, best practices and SEO: ${scores.join(', ')}`);
  }
}
