import clsx from 'clsx';
import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { RoomPrice } from '@/components/prices/room-price';
import { Card, CardList, getCardSizes } from '@/components/ui/card';
import { FitText } from '@/components/ui/fit-text';
import { Picture } from '@/components/ui/picture';
import { Stars } from '@/components/ui/rating';
import type { Room } from '@/lib/model/content-types/rooms';
import { roomPhoto, roomText } from '@/lib/rooms';
import styles from './room-card.module.css';

interface RoomCardProps {
  room: Room;
  sizes: string;
  ratio: number;
  /** Which of the room's pictures to show, counted from 0. */
  picture?: number;
  as?: 'li' | 'article';
  priority?: boolean;
}

export function RoomCard({ room, sizes, ratio, picture, as = 'article', priority }: RoomCardProps): ReactNode {
  const t = useTranslations('rooms');
  const { href, name, area, layout, capacity, fromPrice } = roomText(useLocale(), room);
  return (
    <Card
      data-no-search=""
      as={as}
      className={clsx('part-room', styles.card)}
      picture={<Picture photo={roomPhoto(room, picture)} sizes={sizes} ratio={ratio} priority={priority} />}
    >
      <header>
        <FitText as="h3">{name}</FitText>
        <p>{area}</p>
      </header>
      <p className={clsx('small part-chips', styles.facts)}>
        {layout && <span>{layout}</span>} <span>{capacity}</span>
      </p>
      {fromPrice && (
        <p className={clsx('small part-price', styles.price)}>
          <RoomPrice room={room} />
        </p>
      )}
      <footer>
        <a href={href} className="link covers">
          {t('open')}
          <span className="visually-hidden">{`: ${name}`}</span>
        </a>
        {room.stars && (
          <span className="part-stars">
            <Stars count={room.stars} />
          </span>
        )}
      </footer>
    </Card>
  );
}

interface RoomCardsProps extends Pick<RoomCardProps, 'picture'> {
  rooms: Room[];
  /** Gives the first picture the fetch priority. */
  opensPage?: boolean;
}

export function RoomCards({ rooms, picture, opensPage }: RoomCardsProps): ReactNode {
  const sizes = getCardSizes(rooms.length);
  return (
    <CardList>
      {rooms.map((room, index) => (
        <RoomCard
          key={index}
          as="li"
          room={room}
          sizes={sizes}
          ratio={3 / 2}
          picture={picture}
          priority={opensPage && index === 0}
        />
      ))}
    </CardList>
  );
}
