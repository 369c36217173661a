'use client';

import { useEffect, type ReactNode } from 'react';
import { useHydrated } from '@/components/ui/use-browser';

/** Sets `data-ready` on the root once the page's controls work. The early script and the browser tests wait for it. */
export function HydrationMarker(): ReactNode {
  const hydrated = useHydrated();
  useEffect(() => {
    if (!hydrated) return;
    document.documentElement.dataset.ready = '';
    document.documentElement.classList.add('js');
  }, [hydrated]);
  return null;
}
