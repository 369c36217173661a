import { median, ratio, withSpread } from './figures';
import { audit, type Audit, type Timing } from './lighthouse';

/** At most so many times the bare page's. */
const TARGETS: Record<Timing, [name: string, target: number]> = {
  fcp: ['First paint', 0.8],
  lcp: ['Largest paint', 0.85],
  tbt: ['Blocking time', 1.3],
  tti: ['Interactive', 1.3],
};

/** Lighthouse on each page in turn with the bare one. */
export async function compareLoads(bare: string, urls: string[], runs: number): Promise<void> {
  const audits = new Map([bare, ...urls].map((url) => [url, [] as Audit[]]));
  const nameOf = (url: string): string => (url === bare ? 'bare' : new URL(url).pathname);
  const all = (url: string, key: keyof Audit): number[] => audits.get(url)?.map((result) => result[key]) ?? [];

  for (let run = 1; run <= runs; run++) {
    for (const [url, results] of audits) {
      const result = await audit(
        url,
        nameOf(url)
          .slice(url === bare ? 0 : 1)
          .replaceAll('/', '-'),
        run === 1,
      );
      results.push(result);
      const timings = Object.keys(TARGETS).map((key) => `${key} ${Math.round(result[key as Timing])}`);
      console.log(`Run ${run}, ${nameOf(url)}: ${timings.join(', ')}`);
    }
  }

  function table(title: string, row: (url: string) => object): void {
    console.log(`\n${title}`);
    console.table(Object.fromEntries([...audits.keys()].map((url) => [nameOf(url), row(url)])));
  }
  for (const [key, [name, target]] of Object.entries(TARGETS) as [Timing, [string, number]][]) {
    table(`${name}, at most ${target} × the bare page's`, (url) => ({
      ms: withSpread(all(url, key)),
      ...(url !== bare && { ratio: ratio(all(url, key), all(bare, key), target) }),
    }));
  }
  table('All that was fetched, with the film if it was; the worst layout shift; the scores', (url) => ({
    KB: Math.round(median(all(url, 'bytes')) / 1000),
    shift: Math.max(...all(url, 'cls')).toFixed(4),
    accessibility: all(url, 'accessibility')[0],
    'best practices': all(url, 'bestPractices')[0],
    SEO: all(url, 'seo')[0],
  }));
}
