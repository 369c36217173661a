import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Picture } from '@/components/ui/picture';
import { Slider } from '@/components/ui/slider';
import type { Room } from '@/lib/model/kinds/rooms';
import { getPhoto } from '@/lib/photos';
import { roomText } from '@/lib/rooms';
import styles from './room-overview.module.css';

export function RoomGallery({ room }: { room: Room }): ReactNode {
  const t = useTranslations('rooms');
  const { name } = roomText(useLocale(), room);
  const photos = room.album.photos.map(getPhoto);
  return (
    <Slider
      label={t('pictures', { room: name })}
      className={styles.gallery}
      slides={photos.map((photo, index) => (
        <Picture
          key={photo.src}
          photo={photo}
          sizes="(min-width: 860px) 58vw, 90vw"
          ratio={3 / 2}
          priority={index === 0}
        />
      ))}
      thumbnails={photos.map((photo) => (
        <Picture key={photo.src} photo={photo} sizes="96px" ratio={3 / 2} />
      ))}
    />
  );
}
