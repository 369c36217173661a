import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Icon } from '@/components/ui/icon';
import { showOnDays, type DayAttributes } from '@/components/ui/on-days';
import { joinFacts } from '@/lib/format';
import { getReportDays } from '@/lib/hotel/snow-days';
import { snowContent } from '@/lib/model/content-types/snow';
import type { StatusView } from '@/lib/ski/slope-status';
import { get } from '@/lib/source/content';
import styles from './slope-status.module.css';

/** Spread on whatever shows a status, so that it expires with the snow report. */
export function showWithReport(): DayAttributes {
  return showOnDays([getReportDays(get(snowContent))]);
}

/** A tick or a cross, so that the status does not depend on colour. */
export function StatusIcon({ status }: { status: StatusView }): ReactNode {
  return (
    <Icon name={status.isOpen ? 'check' : 'close'} className={clsx(styles.icon, !status.isOpen && styles.closed)} />
  );
}

export function StatusLine({ status }: { status?: StatusView }): ReactNode {
  if (!status) return null;
  return (
    <p className={styles.line} {...showWithReport()}>
      <StatusIcon status={status} />
      {status.text}
    </p>
  );
}

/** The lifts or pistes that are closed, each with its reason. */
export function Closures({ items }: { items: { name: string; status?: StatusView }[] }): ReactNode {
  const closed = items.flatMap(({ name, status }) => (status && !status.isOpen ? { name, status } : []));
  if (closed.length === 0) return null;
  return (
    <ul className={styles.closures} {...showWithReport()}>
      {closed.map(({ name, status }, index) => (
        <li key={index} className={styles.line}>
          <StatusIcon status={status} />
          {joinFacts(name, status.text)}
        </li>
      ))}
    </ul>
  );
}
