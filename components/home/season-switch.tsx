'use client';

import type { ReactNode } from 'react';
import { useMinute } from '@/components/ui/use-minute';
import { isWithin, type Period } from '@/lib/format/days';
import { hotelTime } from '@/lib/format/hotel-time';

interface SeasonSwitchProps {
  summerDays: Period;
  timeZone: string;
  /** The day of the build, which decides the season in the HTML. */
  buildDay: string;
  summer: ReactNode;
  winter: ReactNode;
}

/** Renders one season. With `showOnDays`, the home page's HTML would contain two heroes and two main headings. */
export function SeasonSwitch({ summerDays, timeZone, buildDay, summer, winter }: SeasonSwitchProps): ReactNode {
  const now = useMinute();
  const today = now ? hotelTime(timeZone, now).date : buildDay;
  return isWithin(today, summerDays) ? summer : winter;
}
