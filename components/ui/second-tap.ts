import type { MouseEvent } from 'react';

const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PX = 24;

/** Call it for a click that may close an overlay: the second half of a double tap would press what lay beneath. */
export function ignoreSecondTap({ detail, clientX, clientY, target }: MouseEvent): void {
  // A click made by the keyboard has no count.
  if (detail === 0) return;
  const overlay = (target as Element).closest('dialog');
  const ignore = (event: globalThis.MouseEvent): void => {
    const near = Math.hypot(event.clientX - clientX, event.clientY - clientY) < DOUBLE_TAP_PX;
    if (!near || event.composedPath().some((part) => part === overlay)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener('click', ignore, true);
  setTimeout(() => removeEventListener('click', ignore, true), DOUBLE_TAP_MS);
}
