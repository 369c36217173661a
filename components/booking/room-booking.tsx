import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { BookingLink } from '@/components/stay-search/booking-link';
import { ClientMessages } from '@/components/ui/client-messages';
import { useLocalize } from '@/components/ui/use-localize';
import type { Room } from '@/lib/model/content-types/rooms';
import styles from './booking.module.css';
import { PageOfferNote } from './offer-note';
import { RoomSearch } from './room-search';

/** A room page's side panel: the search, how this room fits it, and the buttons to book or request it. */
export function RoomBooking({ room }: { room: Room }): ReactNode {
  const t = useTranslations('findRoom');
  const localize = useLocalize();
  const heading = (
    <div className={styles.roomHeading}>
      <h2 className="label">{t('stay')}</h2>
      <p className="h3">{localize(room.name)}</p>
    </div>
  );
  return (
    <div className={clsx('no-print', styles.roomBooking)}>
      <ClientMessages namespaces={['booking', 'fit']}>
        <RoomSearch heading={heading} capacity={room.capacity} />
      </ClientMessages>
    </div>
  );
}

/** The button on a room page's first screen, below a note where the guest's offer does not apply. */
export function BookRoomButton(): ReactNode {
  const t = useTranslations('rooms');
  return (
    <>
      <ClientMessages namespaces={['booking']}>
        <PageOfferNote />
      </ClientMessages>
      <BookingLink className="button no-print">{t('book')}</BookingLink>
    </>
  );
}
