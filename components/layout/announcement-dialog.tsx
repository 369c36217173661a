'use client';

import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Dialog } from '@/components/ui/dialog';
import type { DayAttributes } from '@/components/ui/on-days';
import { useListeners } from '@/components/ui/use-listeners';
import { readStored, writeStored } from '@/lib/browser/storage';
import { CONSENT_PENDING } from './analytics/consent-pending';

interface AnnouncementDialogProps {
  id?: string;
  /** Differs for each wording, and so for each language. */
  fingerprint: string;
  days: DayAttributes;
  /** It opens by itself this many ms after the page has appeared. */
  opensAfter?: number;
  label: string;
  className?: string;
  children: ReactNode;
}

/** A button that the guest has pressed before hydration gets this long to open its own dialog. */
const MIN_DELAY_MS = 200;

/** On a slow connection, the guest has seen the page for a while before it hydrates. */
function getTimeOnScreen(): number {
  const [paint] = performance.getEntriesByName('first-contentful-paint');
  return paint ? performance.now() - paint.startTime : 0;
}

/** True while the guest is in a form, a menu or another dialog. */
function isGuestBusy(): boolean {
  return Boolean(document.activeElement?.closest('form') || document.querySelector('details[open], dialog[open]'));
}

export function AnnouncementDialog(props: AnnouncementDialogProps): ReactNode {
  const { id, fingerprint, days, opensAfter, label, ...dialog } = props;
  const [open, setOpen] = useState(false);
  const item = useRef<HTMLLIElement>(null);

  useEffect(() => {
    if (opensAfter === undefined) return;
    function openOnce(): void {
      // The announcement waits until the guest has answered the consent banner.
      if (document.documentElement.hasAttribute(CONSENT_PENDING)) {
        timer = setTimeout(openOnce, opensAfter);
        return;
      }
      if (item.current?.hidden) return;
      const seen = readStored('announcement')?.split(' ') ?? [];
      // A guest's storage from release 2.0.0 has the id instead of a fingerprint.
      if (seen.some((entry) => entry === fingerprint || entry === id) || isGuestBusy()) return;
      writeStored('announcement', [...seen, fingerprint].join(' '));
      setOpen(true);
    }
    let timer = setTimeout(openOnce, Math.max(MIN_DELAY_MS, opensAfter - getTimeOnScreen()));
    return () => clearTimeout(timer);
  }, [id, fingerprint, opensAfter]);

  // The browser would focus the close button, and show a focus ring although no key was pressed.
  useEffect(() => {
    if (open) item.current?.querySelector<HTMLElement>('[tabindex]')?.focus({ preventScroll: true });
  }, [open]);

  // Back would otherwise restore the page with the dialog open.
  useListeners((options) => addEventListener('pagehide', () => setOpen(false), options));

  return (
    // An open dialog must not be hidden at midnight: the page behind it would stay locked.
    <li ref={item} className="js-only" {...days} data-show-on={open ? undefined : days['data-show-on']}>
      <button type="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {label}
      </button>
      <Dialog {...dialog} label={label} open={open} onClose={() => setOpen(false)} />
    </li>
  );
}
