'use client';

import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { Icon } from '@/components/ui/icon';
import { useHydrated } from '@/components/ui/use-browser';
import { useAsyncValue } from '@/components/ui/use-async-value';
import styles from './search.module.css';

/**
 * The header's search button. The dialog's code loads after hydration rather than on the first press, because a phone
 * opens its keyboard only for a field that is focused during the press. Each press retries a failed load.
 */
export function SearchDialog(): ReactNode {
  const t = useTranslations('siteSearch');
  const [open, setOpen] = useState(false);
  const [presses, setPresses] = useState(0);
  const loaded = useAsyncValue(useHydrated() ? () => import('./search-panel') : undefined, `${presses}`).value;

  function show(): void {
    setPresses(presses + 1);
    setOpen(true);
  }

  return (
    <>
      <button
        type="button"
        className={clsx('js-only', styles.open)}
        aria-label={t('title')}
        aria-haspopup="dialog"
        onClick={show}
      >
        <Icon name="search" />
      </button>
      {presses > 0 && loaded && <loaded.SearchPanel open={open} onClose={() => setOpen(false)} />}
    </>
  );
}
