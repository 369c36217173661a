'use client';

import type { ReactNode } from 'react';
import { useBrowserValue } from '@/components/ui/use-browser';
import { hotelTime } from '@/lib/format/hotel-time';

/** The year in the hotel's time zone, read in the browser because an export may be served for years. */
export function CurrentYear({ timeZone, built }: { timeZone: string; built: string }): ReactNode {
  return <span>{useBrowserValue(() => hotelTime(timeZone).date.slice(0, 4), built)}</span>;
}
