'use client';

import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useMinute } from '@/components/ui/use-minute';
import { openingAt, type Calendar } from '@/lib/dining/hours';
import { hotelTime } from '@/lib/format/hotel-time';
import type { Hours } from '@/lib/model/content-types/venues';
import styles from './open-now.module.css';

interface OpenNowProps {
  hours: Hours[];
  calendar: Calendar;
  timeZone: string;
}

/** The status depends on the current time, so the pre-rendered HTML only reserves an empty line for it. */
export function OpenNow({ hours, calendar, timeZone }: OpenNowProps): ReactNode {
  const t = useTranslations('openNow');
  const now = useMinute();
  const opening = now && openingAt(hotelTime(timeZone, now), hours, calendar);
  const isOpen = opening?.state === 'open' || opening?.state === 'openUntil';
  return (
    <p className={clsx('js-only no-print', styles.status, isOpen && styles.open)} data-opening={opening?.state ?? ''}>
      {opening && ('time' in opening ? t(opening.state, { time: opening.time }) : t(opening.state))}
    </p>
  );
}
