import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Picture } from '@/components/ui/picture';
import { Slider } from '@/components/ui/slider';
import { ViewerGroup } from '@/components/viewer/viewer-group';
import { useViewerLabels } from '@/components/viewer/viewer-labels';
import type { Room } from '@/lib/model/content-types/rooms';
import { getPhoto } from '@/lib/photos';
import { roomText } from '@/lib/rooms';
import styles from './room-gallery.module.css';
import overview from './room-overview.module.css';

/** A tap enlarges a picture. */
export function RoomGallery({ room }: { room: Room }): ReactNode {
  const t = useTranslations('rooms');
  const { name } = roomText(useLocale(), room);
  const photos = room.album.photos.map(getPhoto);
  return (
    <ViewerGroup labels={useViewerLabels()}>
      <Slider
        label={t('pictures', { room: name })}
        className={overview.gallery}
        slides={photos.map((photo, index) => (
          <a key={photo.src} href={photo.fallback.url} className={styles.enlarge} data-viewer={index} draggable={false}>
            <Picture photo={photo} sizes="(min-width: 860px) 58vw, 90vw" ratio={3 / 2} priority={index === 0} />
          </a>
        ))}
        thumbnails={photos.map((photo) => (
          <Picture key={photo.src} photo={photo} sizes="96px" ratio={3 / 2} />
        ))}
      />
    </ViewerGroup>
  );
}
