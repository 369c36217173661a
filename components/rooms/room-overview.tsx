import clsx from 'clsx';
import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { IconList, type IconLine } from '@/components/ui/icon-list';
import { FORM_ID } from '@/lib/booking/hrefs';
import type { Room } from '@/lib/model/content-types/rooms';
import { keepNumbersWithUnits } from '@/lib/rooms/keep-numbers-with-units';
import type { IconName } from '@/lib/model/icons';
import { featureName, roomText } from '@/lib/rooms';
import { RoomGallery } from './room-gallery';
import styles from './room-overview.module.css';

const AMENITY_ICONS: Record<string, IconName> = {
  balcony: 'balcony',
  bathtub: 'bath',
  jacuzzi: 'bath',
  shower: 'shower',
  kitchen: 'pot',
  'dining-table': 'table',
  seating: 'sofa',
  'leather-seating': 'sofa',
  lounge: 'sofa',
  'french-bed': 'bed',
  'twin-beds': 'bed',
};

/** A room page's first screen: the pictures, the key facts, the price and, as `children`, the booking button. */
export function RoomOverview({ room, children }: { room: Room; children: ReactNode }): ReactNode {
  const locale = useLocale();
  const t = useTranslations('rooms');
  const text = roomText(locale, room);
  const glance: IconLine[] = [
    ['guests', text.capacity],
    ['bed', text.layout],
    ...room.highlights.map((key): IconLine => [AMENITY_ICONS[key] ?? 'diamond', featureName(locale, 'amenities', key)]),
    ['area', text.area],
    ['eye', text.view],
  ];
  return (
    <div className={clsx(styles.columns, styles.overview)}>
      <RoomGallery room={room} />
      <div className={styles.panel}>
        <h2 className="h3">{t('atAGlance')}</h2>
        <IconList
          lines={glance.map(([icon, line]) => [icon, line && keepNumbersWithUnits(line)])}
          className={styles.glance}
        />
        {Boolean(room.capacity?.children) && <p className={styles.note}>{t('childAge')}</p>}
        <div className={styles.offer}>
          {text.fromPrice && <p className={styles.price}>{text.fromPrice}</p>}
          {children}
          <a href={`#${FORM_ID}`} className={clsx('text-link no-print', styles.dates)}>
            {t('chooseDates')}
          </a>
        </div>
      </div>
    </div>
  );
}
