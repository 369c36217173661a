'use client';

import clsx from 'clsx';
import type { ReactNode } from 'react';
import checkboxStyles from '@/components/ui/checkbox.module.css';
import { updateQuery, useQuery } from '@/components/ui/use-query';
import { PICKS_PARAMETER } from '@/lib/rooms/picks';
import styles from './compare-rooms.module.css';
import { CompareTable, type CompareTableProps } from './compare-table';

interface ComparePickerProps extends CompareTableProps {
  rooms: { id: string; href: string; name: string; picture: ReactNode }[];
  prompt: string;
}

function readPicks(query?: URLSearchParams): string[] {
  return query?.get(PICKS_PARAMETER)?.split(',') ?? [];
}

/** The picks are kept in the URL, so that they survive Back, a reload and a shared link. */
export function ComparePicker({ prompt, ...table }: ComparePickerProps): ReactNode {
  const ids = table.rooms.map(({ id }) => id);
  const inUrl = readPicks(useQuery());
  const picked = ids.filter((id) => inUrl.includes(id));

  function setPicked(id: string, isPicked: boolean): void {
    // Ticks from before hydration arrive all at once, before `picked` has followed the URL.
    const current = readPicks(new URLSearchParams(location.search));
    const next = ids.filter((other) => (other === id ? isPicked : current.includes(other)));
    updateQuery({ [PICKS_PARAMETER]: next.join(',') || null });
  }

  return (
    <>
      <fieldset className={clsx('js-only no-print', styles.picker)}>
        <legend>{prompt}</legend>
        <div>
          {table.rooms.map(({ id, name, picture }) => (
            <label key={id}>
              <input
                type="checkbox"
                className={checkboxStyles.checkbox}
                checked={picked.includes(id)}
                onChange={({ target }) => setPicked(id, target.checked)}
              />
              <span aria-hidden="true">{picture}</span>
              {name}
            </label>
          ))}
        </div>
      </fieldset>
      <div className={picked.length ? styles.result : styles.unpicked}>
        <CompareTable {...table} columns={(picked.length ? picked : ids).map((id) => ids.indexOf(id))} />
      </div>
    </>
  );
}
