import clsx from 'clsx';
import type { ReactNode } from 'react';
import styles from './facts.module.css';

export type Fact = readonly [name: ReactNode, value: ReactNode];

interface FactsProps {
  /** Facts without a value are omitted. */
  facts: Fact[];
  /** Where the value goes: `rows` beside its name, `stacked` below it, `large` above it in large type. */
  variant?: 'rows' | 'stacked' | 'large';
  /** Shows the names in capitals. */
  caps?: boolean;
  /** May set `--row`, the space above and below a row. */
  className?: string;
}

export function Facts({ facts, variant: look = 'rows', caps, className }: FactsProps): ReactNode {
  const filled = facts.filter(([, value]) => value);
  if (filled.length === 0) return null;
  return (
    <dl className={clsx(styles[look], className)}>
      {filled.map(([name, value], index) => (
        <div key={index}>
          <dt className={caps ? 'label' : 'small'}>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
