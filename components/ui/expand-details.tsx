'use client';

import type { ReactNode } from 'react';
import { useListeners } from './use-listeners';

function openHashTarget(): void {
  const target = document.getElementById(location.hash.slice(1));
  if (target instanceof HTMLDetailsElement) target.open = true;
}

function openAllForPrint(): void {
  const closed = document.querySelectorAll('main details:not([open])');
  const toggle = (open: boolean): void => closed.forEach((details) => details.toggleAttribute('open', open));
  toggle(true);
  addEventListener('afterprint', () => toggle(false), { once: true });
}

/** Opens the `<details>` that the URL's hash points to, and opens all of them while the page is printed. */
export function ExpandDetails(): ReactNode {
  useListeners((options) => {
    openHashTarget();
    addEventListener('hashchange', openHashTarget, options);
    addEventListener('beforeprint', openAllForPrint, options);
  });
  return null;
}
