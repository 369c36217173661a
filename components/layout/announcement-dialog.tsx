'use client';

import { useEffect, useState, type ReactNode } from 'react';
import { Dialog } from '@/components/ui/dialog';
import { useBrowserValue } from '@/components/ui/use-browser';
import { useListeners } from '@/components/ui/use-listeners';
import { isCurrent, type HotelPeriod } from '@/lib/format/hotel-time';
import { readStored, writeStored } from '@/lib/browser/storage';

interface AnnouncementDialogProps {
  id: string;
  period: HotelPeriod;
  opensAfter?: number;
  label: string;
  className?: string;
  children: ReactNode;
}

/** True while the guest is in a form, a menu or another dialog. */
function guestIsBusy(): boolean {
  return Boolean(document.activeElement?.closest('form') || document.querySelector('details[open], dialog[open]'));
}

export function AnnouncementDialog({ id, period, opensAfter, label, ...dialog }: AnnouncementDialogProps): ReactNode {
  const current = useBrowserValue(() => isCurrent(period), !period.from && !period.until);
  const [open, setOpen] = useState(false);

  useEffect(() => {
    if (!current || opensAfter === undefined) return;
    const timer = setTimeout(() => {
      if (readStored('announcement') === id || guestIsBusy()) return;
      writeStored('announcement', id);
      setOpen(true);
    }, opensAfter);
    return () => clearTimeout(timer);
  }, [current, id, opensAfter]);

  // Back would otherwise restore the page with the dialog open.
  useListeners((options) => addEventListener('pagehide', () => setOpen(false), options));

  return (
    <li className="js-only" hidden={!current}>
      <button type="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {label}
      </button>
      <Dialog {...dialog} label={label} open={open && current} onClose={() => setOpen(false)} />
    </li>
  );
}
