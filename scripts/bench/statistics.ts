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
