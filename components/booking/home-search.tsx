'use client';

import clsx from 'clsx';
import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { findRoomHref } from '@/lib/model/urls';
import styles from './booking.module.css';
import { RequestLink } from './request-link';
import { SearchForm } from './search-form';
import { SearchNotes } from './search-notes';

export function HomeSearch({ hasRooms }: { hasRooms: boolean }): ReactNode {
  const t = useTranslations('booking');
  const locale = useLocale();
  return (
    <>
      <SearchForm layout="bar" submitLabel={t('check')} />
      <div className={clsx('no-print', styles.underBar)}>
        <SearchNotes />
        <div className={styles.otherWays}>
          {hasRooms && (
            <a href={findRoomHref(locale)} className="text-link">
              {t('whichRoom')}
            </a>
          )}
          <RequestLink besideBooking className="text-link">
            {t('request')}
          </RequestLink>
        </div>
      </div>
    </>
  );
}
