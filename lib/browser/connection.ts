/** A script that takes this long from its first byte to its last came at under about 1 Mbit/s. */
const SLOW_SCRIPT_MS = 500;
const SLOW_CONNECTIONS = ['slow-2g', '2g', '3g'];

let cachedResult: boolean | undefined;

function isSlowOrSavingData(): boolean {
  const { connection } = navigator as { connection?: { saveData?: boolean; effectiveType?: string } };
  if (connection?.saveData || SLOW_CONNECTIONS.includes(connection?.effectiveType ?? '')) return true;
  // Safari and Firefox report nothing about the connection, so the download times of the page's scripts are used.
  return (performance.getEntriesByType('resource') as PerformanceResourceTiming[]).some(
    ({ name, responseStart, responseEnd }) =>
      name.startsWith(`${location.origin}/_next/`) && responseStart > 0 && responseEnd - responseStart > SLOW_SCRIPT_MS,
  );
}

/** Whether the guest saves data or has a slow connection. Call it after the page has loaded: the first result is kept. */
export function shouldSaveData(): boolean {
  return (cachedResult ??= isSlowOrSavingData());
}
