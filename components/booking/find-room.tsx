import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { ClientMessages } from '@/components/ui/client-messages';
import { roomCards } from '@/lib/rooms/cards';
import { pageHref } from '@/lib/routing/routes';
import { getHotel } from '@/lib/source/content';

import { RoomFinder } from './room-finder';

/** The bar, and the room types in the order in which they fit the party. */
export function FindRoom(): ReactNode {
  const t = useTranslations('findRoom');
  const locale = useLocale();
  const { first, others, file } = roomCards(locale);
  return (
    <ClientMessages namespaces={['booking', 'fit']}>
      <RoomFinder
        cards={first}
        others={others[0] && { file, href: pageHref(locale, 'room') }}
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
