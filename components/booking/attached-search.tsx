'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useSearch } from '@/components/stay-search/use-search';
import { searchQuery } from '@/lib/booking/search';
import { StayDetails } from './stay-details';
import styles from './stay-request.module.css';

/** Sends the page's search along with a message, once there is one. */
export function AttachedSearch(): ReactNode {
  const t = useTranslations('request');
  const search = useSearch()?.search;
  if (!search || !searchQuery(search)) return null;
  return (
    <fieldset className={styles.stay}>
      <legend className="label">{t('attached')}</legend>
      <StayDetails search={search} />
    </fieldset>
  );
}
