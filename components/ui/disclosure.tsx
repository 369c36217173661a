'use client';

import { useRef, type ComponentProps, type ReactNode } from 'react';
import { useListeners } from './use-listeners';

/** A dropdown that works without scripts. With them, it also closes on Escape and on a click or focus outside. */
export function Disclosure(props: Omit<ComponentProps<'details'>, 'ref' | 'open'>): ReactNode {
  const ref = useRef<HTMLDetailsElement>(null);

  useListeners((options) => {
    const details = ref.current;
    if (!details) return;

    const closeUnlessInside = (event: Event): void => {
      if (!event.composedPath().includes(details)) details.open = false;
    };
    const closeOnEscape = (event: KeyboardEvent): void => {
      if (event.key !== 'Escape' || !details.open) return;
      details.open = false;
      details.querySelector('summary')?.focus();
    };
    const closeOnFocusOutside = (event: FocusEvent): void => {
      // A click on plain text in the dropdown focuses the nearest focusable ancestor, which must not close it.
      if (!(event.target as Node).contains(details)) closeUnlessInside(event);
    };
    document.addEventListener('pointerdown', closeUnlessInside, options);
    document.addEventListener('focusin', closeOnFocusOutside, options);
    document.addEventListener('keydown', closeOnEscape, options);
    // Back would otherwise restore the page with the dropdown open.
    addEventListener('pagehide', closeUnlessInside, options);
  });

  // The guest may have opened it before hydration.
  return <details ref={ref} suppressHydrationWarning {...props} />;
}
