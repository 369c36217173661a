import clsx from 'clsx';
import type { CSSProperties, ReactNode } from 'react';
import { keepNumbersWithUnits } from '@/lib/rooms/keep-numbers-with-units';
import { pickedRows, type CompareRow } from '@/lib/rooms/picks';
import styles from './compare-rooms.module.css';

/** How many room types a phone and a wide screen show without scrolling. */
const COLUMNS_THAT_FIT = { narrow: 2, wide: 6 };

/** A longer word fills a phone's column by itself. */
const LONGEST_BOUND_WORD = 10;

export interface CompareTableProps {
  rooms: { href: string; name: string }[];
  rows: CompareRow[];
  labels: Record<'differences' | 'scroll' | 'table' | 'yes' | 'no', string>;
}

/** "Differences only" is a checkbox that the style sheet reads, so it needs no script. */
export function CompareTable({ rooms, rows, labels, columns }: CompareTableProps & { columns: number[] }): ReactNode {
  const shown = pickedRows(rows, columns);
  const fitsWideScreen = columns.length <= COLUMNS_THAT_FIT.wide || undefined;

  const cell = (value: string | boolean, column: number): ReactNode =>
    typeof value === 'string' ? (
      <td key={column}>{keepNumbersWithUnits(value, LONGEST_BOUND_WORD)}</td>
    ) : (
      <td key={column} data-has={value}>
        <span>{value ? labels.yes : labels.no}</span>
      </td>
    );

  return (
    <>
      {shown.some((row) => row.same) && shown.some((row) => !row.same) && (
        <>
          <input id="differences-only" type="checkbox" className={clsx('checkbox no-print', styles.toggle)} />
          <label htmlFor="differences-only" className="no-print">
            {labels.differences}
          </label>
        </>
      )}
      {columns.length > COLUMNS_THAT_FIT.narrow && (
        <p className={clsx('small no-print', styles.hint)} data-few={fitsWideScreen}>
          {labels.scroll}
        </p>
      )}
      <div className={styles.frame} role="region" aria-label={labels.table} tabIndex={0} data-few={fitsWideScreen}>
        <table style={{ '--columns': columns.length } as CSSProperties}>
          <thead>
            <tr>
              <td />
              {rooms
                .filter((_, column) => columns.includes(column))
                .map(({ href, name }) => (
                  <th key={href} scope="col">
                    <a href={href} className="plain-link">
                      {name}
                    </a>
                  </th>
                ))}
            </tr>
          </thead>
          <tbody>
            {shown.map(({ id, label, cells, same }) => (
              <tr key={id} className={same ? styles.same : undefined}>
                <th scope="row">{label}</th>
                {cells.map(cell)}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}
