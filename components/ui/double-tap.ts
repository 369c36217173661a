import type { MouseEvent } from 'react';

const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PX = 24;

/** Call it on a click that may close an overlay, or the second tap of a double tap would hit the page beneath. */
export function ignoreDoubleTap({ detail, clientX, clientY, target }: MouseEvent): void {
  // `detail` is the click count, which is 0 for the keyboard.
  if (detail === 0) return;
  const overlay = (target as Element).closest('dialog');
  const ignore = (event: globalThis.MouseEvent): void => {
    const isNear = Math.hypot(event.clientX - clientX, event.clientY - clientY) < DOUBLE_TAP_PX;
    if (!isNear || event.composedPath().some((node) => node === overlay)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener('click', ignore, true);
  setTimeout(() => removeEventListener('click', ignore, true), DOUBLE_TAP_MS);
}
