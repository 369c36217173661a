import clsx from 'clsx';
import type { ReactNode } from 'react';
import styles from './facts.module.css';

export type Fact = readonly [name: ReactNode, value: ReactNode];

interface FactsProps {
  /** One without a value is left out. */
  facts: Fact[];
  /** A value stands at the end of its ruled row, below its name, or large above it. */
  look?: 'rows' | 'stacked' | 'large';
  /** Sets the names as labels. */
  caps?: boolean;
  /** May set `--row`, the space above and below a row. */
  className?: string;
}

export function Facts({ facts, look = 'rows', caps, className }: FactsProps): ReactNode {
  const given = facts.filter(([, value]) => value);
  if (given.length === 0) return null;
  return (
    <dl className={clsx(styles[look], className)}>
      {given.map(([name, value], index) => (
        <div key={index}>
          <dt className={caps ? 'label' : 'small'}>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
