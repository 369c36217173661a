'use client';

import { useEffect, useId, useRef, useState, type MouseEvent, type ReactNode } from 'react';
import { useListeners } from '@/components/ui/use-listeners';
import type { Viewer, ViewerProps } from './viewer';
import { recordView, viewedIndex } from './viewer-history';

const OPENER = '[data-viewer]';

interface ViewerGroupProps extends Pick<ViewerProps, 'labels' | 'overlay' | 'strip' | 'footer'> {
  className?: string;
  children: ReactNode;
}

interface Opened {
  View: typeof Viewer;
  images: HTMLImageElement[];
  start: number;
}

/** A looping slider reorders its slides in the DOM, so there `data-viewer` contains each opener's index. */
function findOpeners(group: HTMLElement | null): HTMLElement[] {
  const openers = [...(group?.querySelectorAll<HTMLElement>(OPENER) ?? [])];
  return openers.sort((a, b) => Number(a.dataset.viewer) - Number(b.dataset.viewer));
}

/** Focuses the opener and scrolls it into view, since the guest may have changed picture or rotated the phone. */
function returnTo(opener?: HTMLElement): void {
  if (!opener) return;
  opener.focus({ preventScroll: true });
  const { top, height } = opener.getBoundingClientRect();
  const middle = top + height / 2;
  // Only the window moves: `scrollIntoView` would also shift a slider's track.
  if (middle < innerHeight / 8 || middle > innerHeight) scrollBy(0, middle - innerHeight / 2);
}

/**
 * Shows pictures fullscreen. An element marked `data-viewer` opens the picture inside it, or else the group's first.
 * If that element links to the picture, the link is the fallback without scripts or when the viewer fails to load.
 */
export function ViewerGroup({ className, children, ...viewer }: ViewerGroupProps): ReactNode {
  const id = useId();
  const group = useRef<HTMLDivElement>(null);
  const isClosing = useRef(false);
  const lastSeen = useRef(0);
  const [opened, setOpened] = useState<Opened>();
  const [failed, setFailed] = useState(false);

  async function show(start: number): Promise<boolean> {
    const loaded = await import('./viewer').catch(() => undefined);
    const images = findOpeners(group.current).flatMap(
      (opener) => opener.querySelector('img') ?? group.current?.querySelector('img') ?? [],
    );
    if (!loaded || !images[start]) return false;
    isClosing.current = false;
    lastSeen.current = start;
    recordView(id, start);
    setOpened((current) => current ?? { View: loaded.Viewer, images, start });
    return true;
  }

  useListeners((options) => {
    const syncWithHistory = (): void => {
      const index = viewedIndex(id);
      if (index === undefined) setOpened(undefined);
      else void show(index);
    };
    syncWithHistory();
    addEventListener('popstate', syncWithHistory, options);
  });

  useEffect(() => {
    if (!opened) return;
    const openers = findOpeners(group.current);
    // A slide that is out of view cannot take the focus.
    const findReturnTarget = (): HTMLElement | undefined =>
      [openers[lastSeen.current], openers[opened.start]].find((opener) => !opener?.closest('[inert]'));
    // The timeout waits until the browser, after Back, has restored the scroll position and focused the URL's anchor.
    return () => void setTimeout(() => returnTo(findReturnTarget()));
  }, [opened]);

  function onView(index: number): void {
    lastSeen.current = index;
    if (viewedIndex(id) !== undefined) recordView(id, index);
  }

  async function open(event: MouseEvent<HTMLElement>): Promise<void> {
    const opener = (event.target as Element).closest<HTMLElement>(OPENER);
    // A slider prevents the click that ends a drag.
    if (!opener || event.defaultPrevented || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    opener.setAttribute('aria-busy', 'true');
    const shown = await show(findOpeners(group.current).indexOf(opener));
    opener.removeAttribute('aria-busy');
    if (!shown && opener instanceof HTMLAnchorElement) location.assign(opener.href);
    else setFailed(!shown);
  }

  function close(): void {
    // A second step back, from a double press, would leave the page.
    if (isClosing.current) return;
    isClosing.current = true;
    if (viewedIndex(id) === undefined) setOpened(undefined);
    else history.back();
  }

  return (
    <>
      <div ref={group} className={className} onClick={open}>
        {children}
      </div>
      {failed && <p role="alert">{viewer.labels.failed}</p>}
      {opened && (
        <opened.View {...viewer} images={opened.images} start={opened.start} onView={onView} onClose={close} />
      )}
    </>
  );
}
