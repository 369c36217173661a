import type { Locale } from '@/i18n/locales';
import { translatorFor } from '@/lib/messages/translator';
import { roomFeaturesKind, type Room } from '@/lib/model/kinds/rooms';
import { startOf } from '@/lib/routing/parts';
import { get, getRooms } from '@/lib/source/content';
import { featureName, roomText } from '.';
import type { CompareRow } from './picks';

const FACTS = ['area', 'layout', 'capacity', 'beds', 'view', 'fromPrice'] as const;

/** A room with two WCs must not get a dash in the row "WC". */
function hasAmenity({ amenities }: Room, key: string): boolean {
  return get(roomFeaturesKind).amenities.some(
    ({ id, countsAs }) => amenities.includes(id) && [id, countsAs].includes(key),
  );
}

/** The rooms of one page of the list. A short last page is filled up with those before it. */
export function comparedRooms(part = 1): Room[] {
  return getRooms()
    .slice(0, startOf('rooms', part + 1))
    .slice(-startOf('rooms', 2));
}

/** The facts that any type states, then access and the amenities. */
export function compareRows(locale: Locale, rooms: Room[]): CompareRow[] {
  const t = translatorFor(locale);
  const texts = rooms.map((room) => roomText(locale, room));
  const row = (id: string, label: string, cells: CompareRow['cells']): CompareRow => ({ id, label, cells });

  const facts = FACTS.filter((fact) => texts.some((text) => text[fact])).map((fact) =>
    row(
      fact,
      t(`compare.rows.${fact}`),
      texts.map((text) => text[fact] ?? t('compare.onRequest')),
    ),
  );
  // The order of room-features.json, where beds stand with beds and baths with baths.
  const keys = get(roomFeaturesKind).amenities.map(({ id }) => id);
  const amenities = keys
    .filter((key) => rooms.some((room) => room.amenities.includes(key)))
    .map((key) =>
      row(
        `amenities.${key}`,
        featureName(locale, 'amenities', key),
        rooms.map((room) => hasAmenity(room, key)),
      ),
    );
  const access = row(
    'stepFree',
    t('rooms.stepFree'),
    rooms.map((room) => Boolean(room.stepFree)),
  );
  return [...facts, access, ...amenities];
}
