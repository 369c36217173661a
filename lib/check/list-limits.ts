import { offerContent } from '@/lib/model/content-types/offers';
import { roomContent } from '@/lib/model/content-types/rooms';
import { LIST_LIMITS } from '@/lib/model/limits';
import { getEntryFile } from '@/lib/parse/entries';
import type { CheckContext } from './context';

const LISTS = [
  { contentType: roomContent, limit: LIST_LIMITS.rooms, code: 'tooManyRooms' },
  { contentType: offerContent, limit: LIST_LIMITS.offers, code: 'tooManyOffers' },
] as const;

/** Warns where a hotel has so many room types or offers that its pages grow heavy. */
export function checkListLimits({ content, warn }: CheckContext): void {
  for (const { contentType, limit, code } of LISTS) {
    const entries = content.list<unknown>(contentType);
    const firstExtra = entries[limit];
    if (firstExtra) warn(code, { file: getEntryFile(contentType, firstExtra.id) }, { count: entries.length, limit });
  }
}
