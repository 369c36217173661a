export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;
}

/** The median, and the lowest and highest value: "302 (250–410)". */
export function withSpread(values: number[]): string {
  const [middle, low, high] = [median(values), Math.min(...values), Math.max(...values)].map(Math.round);
  return `${middle} (${low}–${high})`;
}

/** The ratio of two medians, marked where it is above its target. */
export function ratio(values: number[], others: number[], target: number): string {
  const share = median(values) / median(others);
  return `${share.toFixed(2)} ×${share > target ? ' MISSED' : ''}`;
}
