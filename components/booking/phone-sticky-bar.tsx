'use client';

import type { ReactNode } from 'react';
import { useMediaQuery } from '@/components/ui/use-browser';
import { useAsyncValue } from '@/components/ui/use-async-value';
import type { Messenger } from '@/lib/browser/chat';

/** The bar shows only on phones, and not in the HTML, so only phones load its code and no page waits for it. */
export function PhoneStickyBar({ messenger }: { messenger?: Messenger }): ReactNode {
  const phone = useMediaQuery('(max-width: 767px)');
  const loaded = useAsyncValue(phone ? () => import('./sticky-bar') : undefined, '').value;
  return phone && loaded && <loaded.StickyBar messenger={messenger} />;
}
