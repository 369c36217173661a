'use client';

import type { ReactNode } from 'react';
import { useBrowserValue } from '@/components/ui/use-browser';
import { hotelTime } from '@/lib/format/hotel-time';

/** The export may be served for years after it was built. */
export function CurrentYear({ timeZone, built }: { timeZone: string; built: string }): ReactNode {
  return <span>{useBrowserValue(() => hotelTime(timeZone).date.slice(0, 4), built)}</span>;
}
