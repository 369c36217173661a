/** A script that takes this long from its first byte to its last came at under about 1 Mbit/s. */
const SLOW_SCRIPT_MS = 500;

let verdict: boolean | undefined;

function judge(): boolean {
  const { connection } = navigator as { connection?: { saveData?: boolean; effectiveType?: string } };
  if (connection?.saveData || /[23]g/.test(connection?.effectiveType ?? '')) return true;
  // Safari and Firefox say nothing of the line, so the page's own scripts are the measure.
  return (performance.getEntriesByType('resource') as PerformanceResourceTiming[]).some(
    ({ name, responseStart, responseEnd }) =>
      name.startsWith(`${location.origin}/_next/`) && responseStart > 0 && responseEnd - responseStart > SLOW_SCRIPT_MS,
  );
}

/** Whether the guest saves data or has a slow line. Ask once the page has loaded; the answer then stands. */
export function shouldSaveData(): boolean {
  return (verdict ??= judge());
}
