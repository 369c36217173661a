/** How the guest came to this document: by a link or a typed URL, by a reload, or by Back or Forward. */
export function getNavigationType(): NavigationTimingType | undefined {
  const [entry] = (performance.getEntriesByType?.('navigation') ?? []) as PerformanceNavigationTiming[];
  return entry?.type;
}
