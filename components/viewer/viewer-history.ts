// An open viewer has its own history entry with the same URL, so that Back closes it and stays on the page.

/** The index of the picture that the current history entry shows, if it belongs to this group. */
export function viewedIndex(group: string): number | undefined {
  const { viewer, viewerGroup } = (history.state ?? {}) as { viewer?: unknown; viewerGroup?: unknown };
  return viewerGroup === group && typeof viewer === 'number' ? viewer : undefined;
}

export function recordView(group: string, index: number): void {
  const state = { ...history.state, viewer: index, viewerGroup: group };
  try {
    history[viewedIndex(group) === undefined ? 'pushState' : 'replaceState'](state, '');
  } catch {
    // Safari refuses more than 100 changes in 10 seconds. The viewer works without the entry.
  }
}
