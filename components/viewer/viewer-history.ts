/** An open viewer has a history entry of its own, at the same address, so that Back closes it and stays on the page. */

/** The picture that the current entry shows, or undefined on the page's own entry. */
export function viewedIndex(): number | undefined {
  const index: unknown = (history.state as { viewer?: unknown } | null)?.viewer;
  return typeof index === 'number' ? index : undefined;
}

export function recordView(index: number): void {
  try {
    history[viewedIndex() === undefined ? 'pushState' : 'replaceState']({ ...history.state, viewer: index }, '');
  } catch {
    // Safari refuses more than 100 changes in 10 seconds. The viewer works without the entry.
  }
}
