'use client';

import { type ReactNode } from 'react';
import { useListeners } from './use-listeners';

function unfoldTarget(): void {
  const target = document.getElementById(location.hash.slice(1));
  if (target instanceof HTMLDetailsElement) target.open = true;
}

function unfoldForPrint(): void {
  const folded = document.querySelectorAll('main details:not([open])');
  const toggle = (open: boolean): void => folded.forEach((details) => details.toggleAttribute('open', open));
  toggle(true);
  addEventListener('afterprint', () => toggle(false), { once: true });
}

/** Unfolds the `<details>` that the address names, and all of the page's while it is printed. */
export function UnfoldDetails(): ReactNode {
  useListeners((options) => {
    unfoldTarget();
    addEventListener('hashchange', unfoldTarget, options);
    addEventListener('beforeprint', unfoldForPrint, options);
  });
  return null;
}
