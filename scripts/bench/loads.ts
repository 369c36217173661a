import { median, formatRatio, formatMedian } from './statistics';
import { audit, type Audit } from './lighthouse';

/** Each timing may be at most `target` times the bare page's. */
const TIMINGS: { key: keyof Audit; name: string; target: number }[] = [
  { key: 'fcp', name: 'First paint', target: 0.8 },
  { key: 'lcp', name: 'Largest paint', target: 0.85 },
  { key: 'tbt', name: 'Blocking time', target: 1.3 },
  { key: 'tti', name: 'Interactive', target: 1.3 },
];

/** Runs Lighthouse on the bare page and the site's pages in turns, and prints how they compare. */
export async function compareLoads(bare: string, urls: string[], runs: number): Promise<void> {
  const audits = new Map([bare, ...urls].map((url) => [url, [] as Audit[]]));
  const getName = (url: string): string => (url === bare ? 'bare' : new URL(url).pathname.slice(1));
  const getValues = (url: string, key: keyof Audit): number[] => audits.get(url)?.map((result) => result[key]) ?? [];

  for (let run = 1; run <= runs; run++) {
    for (const [url, results] of audits) {
      const result = await audit(url, getName(url).replaceAll('/', '-'), run === 1);
      results.push(result);
      const timings = TIMINGS.map(({ key }) => `${key} ${Math.round(result[key])}`);
      console.log(`Run ${run}, ${getName(url)}: ${timings.join(', ')}`);
    }
  }

  function printTable(title: string, row: (url: string) => object): void {
    console.log(`\n${title}`);
    console.table(Object.fromEntries([...audits.keys()].map((url) => [getName(url), row(url)])));
  }
  for (const { key, name, target } of TIMINGS) {
    printTable(`${name}, at most ${target} × the bare page's`, (url) => ({
      ms: formatMedian(getValues(url, key)),
      ...(url !== bare && { ratio: formatRatio(getValues(url, key), getValues(bare, key), target) }),
    }));
  }
  printTable('Bytes transferred (with the film, if it loaded) and the scores', (url) => ({
    KB: Math.round(median(getValues(url, 'bytes')) / 1000),
    accessibility: getValues(url, 'accessibility')[0],
    'best practices': getValues(url, 'bestPractices')[0],
    SEO: getValues(url, 'seo')[0],
  }));
}
