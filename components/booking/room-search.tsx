'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useSearch, useSearchStore } from '@/components/stay-search/use-search';
import { fitOf, type Capacity } from '@/lib/booking/fit';
import { DEFAULT_PARTY, isComplete } from '@/lib/booking/search';
import styles from './booking.module.css';
import { FitVerdict } from './fit-verdict';
import { RequestLink } from './request-link';
import { SearchForm } from './search-form';
import { SearchNotes } from './search-notes';
import { TakeRooms } from './take-rooms';

export function RoomSearch({ roomId, capacity }: { roomId: string; capacity: Capacity }): ReactNode {
  const t = useTranslations('booking');
  const { handoff } = useSearchStore().setup;
  const search = useSearch()?.search;
  const fit = fitOf(capacity, search ?? DEFAULT_PARTY, handoff.childMaxAge);

  return (
    <>
      <SearchForm layout="panel" roomId={roomId} submitLabel={t('book')}>
        <div className={`js-only ${styles.roomFit}`}>
          <div role="status">
            <FitVerdict fit={fit} party={search} />
          </div>
          {search && isComplete(search) && fit.kind === 'moreRooms' && <TakeRooms rooms={fit.rooms} />}
          <SearchNotes room={roomId} />
        </div>
      </SearchForm>
      <RequestLink room={roomId} besideBooking className="button outline">
        {t('request')}
      </RequestLink>
    </>
  );
}
