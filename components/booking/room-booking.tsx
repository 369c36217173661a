import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { ClientMessages } from '@/components/ui/client-messages';
import type { Room } from '@/lib/model/kinds/rooms';
import styles from './booking.module.css';
import { RoomSearch } from './room-search';

/** The foot of a room page's side panel: the search, how this room fits it, and both ways to go on. */
export function RoomBooking({ room }: { room: Room }): ReactNode {
  const t = useTranslations('findRoom');
  return (
    <div className={clsx('no-print', styles.roomBooking)}>
      <h2 className="h3">{t('stay')}</h2>
      <ClientMessages namespaces={['booking', 'fit']}>
        <RoomSearch roomId={room.id} capacity={room.capacity} />
      </ClientMessages>
    </div>
  );
}
