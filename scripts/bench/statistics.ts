export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;
}

/** The median, and the lowest and highest value: "302 (250–410)". */
export function formatMedian(values: number[]): string {
  const rounded = values.map(Math.round);
  return `${median(rounded)} (${Math.min(...rounded)}–${Math.max(...rounded)})`;
}

/** The ratio of two medians, marked where it is above its target. */
export function formatRatio(values: number[], others: number[], target: number): string {
  const ratio = median(values) / median(others);
  return `${ratio.toFixed(2)} ×${ratio > target ? ' MISSED' : ''}`;
}

/** Prints a line of times in ms, marked where their median is above the target. */
export function printTimes(name: string, times: number[], target?: number): void {
  const verdict = target ? `, target ${target}${median(times) > target ? ' MISSED' : ''}` : '';
  console.log(`  ${name}: ${formatMedian(times)} ms${verdict}`);
}

/** Calls `measure` several times, one after the other. */
export async function repeat<Result>(runs: number, measure: (run: number) => Promise<Result>): Promise<Result[]> {
  const results: Result[] = [];
  while (results.length < runs) results.push(await measure(results.length + 1));
  return results;
}

/** How many ms `work` takes. */
export async function time(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}
