import clsx from 'clsx';
import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { RoomPrice } from '@/components/prices/room-price';
import { IconList } from '@/components/ui/icon-list';
import { Picture } from '@/components/ui/picture';
import { Slider } from '@/components/ui/slider';
import { ViewerGroup } from '@/components/viewer/viewer-group';
import { useViewerLabels } from '@/components/viewer/viewer-labels';
import { FORM_ID } from '@/lib/booking/hrefs';
import type { Room } from '@/lib/model/content-types/rooms';
import { getPhoto } from '@/lib/photos';
import { keepNumbersWithUnits } from '@/lib/rooms/keep-numbers-with-units';
import type { IconName } from '@/lib/model/icons';
import { featureName, roomText } from '@/lib/rooms';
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

const SLIDE_SIZES = '(min-width: 860px) 58vw, 90vw';

/** A tap enlarges a picture. */
function RoomGallery({ room, name }: { room: Room; name: string }): ReactNode {
  const t = useTranslations('rooms');
  const photos = room.album.photos.map(getPhoto);
  return (
    <ViewerGroup labels={useViewerLabels()}>
      <Slider
        label={t('pictures', { room: name })}
        className={styles.gallery}
        slides={photos.map((photo, index) => (
          <a key={photo.src} href={photo.fallback.url} className={styles.enlarge} data-viewer={index} draggable={false}>
            <Picture photo={photo} sizes={SLIDE_SIZES} ratio={3 / 2} priority={index === 0} />
          </a>
        ))}
        // The first slide's file is there already, so its thumbnail needs none of its own.
        thumbnails={photos.map((photo, index) => (
          <Picture key={photo.src} photo={photo} sizes={index === 0 ? SLIDE_SIZES : '96px'} ratio={3 / 2} />
        ))}
      />
    </ViewerGroup>
  );
}

/** A room page's first screen: the pictures, the key facts, the price and, as `children`, the booking button. */
export function RoomOverview({ room, children }: { room: Room; children: ReactNode }): ReactNode {
  const locale = useLocale();
  const t = useTranslations('rooms');
  const text = roomText(locale, room);
  const glance: [IconName, string | undefined][] = [
    ['guests', text.capacity],
    ['bed', text.layout],
    ...room.highlights.map((key): [IconName, string] => [
      AMENITY_ICONS[key] ?? 'diamond',
      featureName(locale, 'amenities', key),
    ]),
    ['area', text.area],
    ['eye', text.view],
  ];
  return (
    <div className={clsx(styles.columns, styles.overview)}>
      <RoomGallery room={room} name={text.name} />
      <div className={`part-panel ${styles.panel}`}>
        <h2 className="h3">{t('atAGlance')}</h2>
        <IconList
          lines={glance.map(([icon, line]) => [icon, line && keepNumbersWithUnits(line)])}
          className={styles.glance}
        />
        {Boolean(room.capacity?.children) && <p className={styles.note}>{t('childAge')}</p>}
        <div className={styles.offer}>
          {text.fromPrice && (
            <p className={styles.price}>
              <RoomPrice room={room} />
            </p>
          )}
          {children}
          <a href={`#${FORM_ID}`} className={clsx('text-link no-print', styles.dates)}>
            {t('chooseDates')}
          </a>
        </div>
      </div>
    </div>
  );
}
