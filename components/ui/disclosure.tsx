'use client';

import { useRef, type ComponentProps, type ReactNode } from 'react';
import { useListeners } from './use-listeners';

/** A drop-down that works without scripts. With them it also closes on Escape, and when a click or focus goes elsewhere. */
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
    document.addEventListener('pointerdown', closeUnlessInside, options);
    // A click on bare text inside moves focus to the nearest focusable ancestor, which is not leaving.
    document.addEventListener(
      'focusin',
      (event) => (event.target as Node).contains(details) || closeUnlessInside(event),
      options,
    );
    document.addEventListener('keydown', closeOnEscape, options);
    // Back would otherwise restore the page with the drop-down open.
    addEventListener('pagehide', closeUnlessInside, options);
  });

  // The guest may have opened it before hydration.
  return <details ref={ref} suppressHydrationWarning {...props} />;
}
