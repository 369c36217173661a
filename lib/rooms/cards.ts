import type { Locale } from '@/i18n/locales';
import { joinFacts } from '@/lib/format';
import type { Room } from '@/lib/model/kinds/rooms';
import { getPhoto } from '@/lib/photos';
import { framed } from '@/lib/photos/responsive';
import type { Framed } from '@/lib/photos/types';
import { roomPhoto, roomText } from '.';

/** All that Find Room shows of a room type. */
export interface RoomCard extends Pick<Room, 'id' | 'capacity' | 'stars'> {
  href: string;
  name: string;
  picture: Framed;
  facts: string[];
  summary: string;
  fromPrice?: string;
}

const SIZES = '(min-width: 992px) 29vw, (min-width: 600px) 43vw, 90vw';

export function toRoomCard(locale: Locale, room: Room): RoomCard {
  const { href, name, summary, area, layout, capacity, view, fromPrice } = roomText(locale, room);
  return {
    id: room.id,
    capacity: room.capacity,
    stars: room.stars,
    href,
    name,
    summary,
    fromPrice,
    picture: framed(getPhoto(roomPhoto(room)), locale, SIZES, 4 / 3),
    facts: [joinFacts(area, layout), joinFacts(room.capacity && capacity, view)],
  };
}
