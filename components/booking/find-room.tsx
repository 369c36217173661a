import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { ClientMessages } from '@/components/ui/client-messages';
import { toRoomCard } from '@/lib/rooms/cards';
import { getHotel, getRooms } from '@/lib/source/content';
import { RoomFinder } from './room-finder';

/** The search bar, and the room types in the order in which they fit the party. */
export function FindRoom(): ReactNode {
  const t = useTranslations('findRoom');
  const locale = useLocale();
  return (
    <ClientMessages namespaces={['booking', 'fit']}>
      <RoomFinder
        rooms={getRooms().map((room) => toRoomCard(locale, room))}
        kidsClub={getHotel().kidsClub}
        caveat={t('text')}
        heading={
          <header>
            <p className="label">{t('label')}</p>
            <h2>{t('title')}</h2>
          </header>
        }
      />
    </ClientMessages>
  );
}
