/** Whether React has hydrated the page, so that its controls work. `HydrationMarker` sets the attribute. */
export function isHydrated(): boolean {
  return document.documentElement.hasAttribute('data-ready');
}

/** For the early script, which runs before React. */
export function onHydrated(listener: () => void): void {
  new MutationObserver(listener).observe(document.documentElement, { attributeFilter: ['data-ready'] });
}
