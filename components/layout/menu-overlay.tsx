'use client';

import { useRef, type ComponentProps, type ReactNode } from 'react';
import { lockScroll } from '@/components/ui/scroll-lock';
import { useListeners } from '@/components/ui/use-listeners';

/** Makes everything but the header inert and locks scrolling, until the returned function is called. */
function lockPage(menu: HTMLElement): () => void {
  const covered = [...document.body.children].filter(
    (child) => !child.contains(menu) && !child.matches('dialog, script'),
  );
  covered.forEach((child) => child.toggleAttribute('inert', true));
  const unlockScroll = lockScroll();
  return () => {
    covered.forEach((child) => child.removeAttribute('inert'));
    unlockScroll();
  };
}

/** The menu is a `<details>`, so that it opens without scripts. With them it behaves as a modal overlay. */
export function MenuOverlay(props: Pick<ComponentProps<'details'>, 'className' | 'children'>): ReactNode {
  const ref = useRef<HTMLDetailsElement>(null);

  useListeners(({ signal }) => {
    const menu = ref.current;
    if (!menu) return;
    let unlockPage: (() => void) | undefined;

    const updateLock = (): void => {
      unlockPage?.();
      unlockPage = menu.open ? lockPage(menu) : undefined;
    };
    const close = (): void => {
      menu.open = false;
    };
    const closeOnEscape = (event: KeyboardEvent): void => {
      // If the language drop-down is open as well, the first press closes only that.
      if (event.key !== 'Escape' || menu.closest('header')?.querySelector('details[open]') !== menu) return;
      close();
      menu.querySelector('summary')?.focus();
    };
    // A wider window or a font that arrives can hide the open menu, which must then unlock the page.
    const sizeObserver = new ResizeObserver(() => {
      if (!menu.offsetWidth) close();
    });

    updateLock();
    sizeObserver.observe(menu);
    menu.addEventListener('toggle', updateLock, { signal });
    document.addEventListener('keydown', closeOnEscape, { signal, capture: true });
    addEventListener('pagehide', close, { signal });
    addEventListener('popstate', close, { signal });
    signal.addEventListener('abort', () => {
      sizeObserver.disconnect();
      unlockPage?.();
    });
  });

  return <details ref={ref} data-overlay="" suppressHydrationWarning {...props} />;
}
