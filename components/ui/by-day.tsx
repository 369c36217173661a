'use client';

import type { ReactNode } from 'react';
import { isWithin, type Period } from '@/lib/format/days';
import { hotelTime } from '@/lib/format/hotel-time';
import { useMinute } from './use-minute';

interface ByDayProps {
  period: Period;
  timeZone: string;
  /** The hotel's day at the time of the build, which decides what the HTML holds. */
  built: string;
  children: ReactNode;
  otherwise?: ReactNode;
}

/** Shows its children during a period of the hotel's days, however long ago the site was built. */
export function ByDay({ period, timeZone, built, children, otherwise }: ByDayProps): ReactNode {
  const now = useMinute();
  return isWithin(now ? hotelTime(timeZone, now).date : built, period) ? children : otherwise;
}
