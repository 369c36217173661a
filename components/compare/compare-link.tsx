import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { PICKS_PARAMETER } from '@/lib/rooms/picks';
import { listHref } from '@/lib/routing/pagination';
import { getRooms } from '@/lib/source/content';
import styles from './compare-rooms.module.css';

/** Leads to the comparison on the room list, with a room already picked if one is given. */
export function CompareLink({ roomId }: { roomId?: string }): ReactNode {
  const t = useTranslations('compare');
  const locale = useLocale();
  if (getRooms().length < 2) return null;
  const picks = roomId ? `?${PICKS_PARAMETER}=${roomId}` : '';
  return (
    <a href={`${listHref(locale, 'rooms', roomId)}${picks}#compare`} className="link no-print">
      {t(roomId ? 'others' : 'title')}
    </a>
  );
}

/** The same link, under a list of rooms. */
export function CompareInvitation(): ReactNode {
  return (
    <div className={styles.invitation}>
      <CompareLink />
    </div>
  );
}
