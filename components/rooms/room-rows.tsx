import clsx from 'clsx';
import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { RoomPrice } from '@/components/prices/room-price';
import { FitText } from '@/components/ui/fit-text';
import { IconList, type IconLine } from '@/components/ui/icon-list';
import { Picture } from '@/components/ui/picture';
import { ordinal } from '@/lib/format';
import type { Room } from '@/lib/model/content-types/rooms';
import { roomPhoto, roomText } from '@/lib/rooms';
import styles from './room-rows.module.css';

function RoomRow({ room, index, priority }: { room: Room; index: number; priority: boolean }): ReactNode {
  const t = useTranslations('rooms');
  const { href, name, summary, area, layout, capacity, fromPrice } = roomText(useLocale(), room);
  const lines: IconLine[] = [
    ['area', area],
    ['bed', layout],
    ['guests', capacity],
    ['stepFree', room.stepFree && t('stepFree')],
    [
      'calendar',
      fromPrice && (
        <span key="price">
          <RoomPrice room={room} />
        </span>
      ),
    ],
  ];
  return (
    <li data-reveal={priority ? undefined : ''} data-no-search="">
      <Picture photo={roomPhoto(room)} sizes="(min-width: 768px) 52vw, 90vw" ratio={3 / 2} priority={priority} />
      <div>
        <p className="number" aria-hidden="true">
          {ordinal(index)}
        </p>
        <FitText as="h3">{name}</FitText>
        <p className="copy">{summary}</p>
        <IconList lines={lines} className={styles.facts} />
        <a href={href} className="link covers">
          {t('open')}
          <span className="visually-hidden">{`: ${name}`}</span>
        </a>
      </div>
    </li>
  );
}

interface RoomRowsProps {
  rooms: Room[];
  /** The first room's position among all rooms, counted from 0. */
  start?: number;
  /** Gives the first picture the fetch priority. */
  opensPage?: boolean;
}

/** Each room as a large picture beside its facts, on alternating sides. */
export function RoomRows({ rooms, start = 0, opensPage = false }: RoomRowsProps): ReactNode {
  return (
    <ol className={clsx('part-rows', styles.list)}>
      {rooms.map((room, index) => (
        <RoomRow key={room.id} room={room} index={start + index} priority={opensPage && index === 0} />
      ))}
    </ol>
  );
}
