'use client';

import clsx from 'clsx';
import type { ReactNode } from 'react';
import { useMinute } from '@/components/ui/use-minute';
import { isCurrent, type ReportValidity } from '@/lib/ski/snow-age';
import styles from './snow-report.module.css';

/** Shows the measurements only after the browser has checked that the report is still current. */
export function WhileReportIsCurrent({ children, ...life }: ReportValidity & { children: ReactNode }): ReactNode {
  const now = useMinute();
  const current = now && isCurrent(life, now);
  return <div className={clsx('stack', styles.gate, current ? styles.current : styles.withheld)}>{children}</div>;
}
