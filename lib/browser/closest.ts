/** For a listener on the window: the element that the event's target is, or is inside of. */
export function closestToTarget<Found extends HTMLElement>({ target }: Event, selector: string): Found | null {
  return target instanceof Element ? target.closest<Found>(selector) : null;
}
