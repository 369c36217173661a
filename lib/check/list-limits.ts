import type { ContentType } from '@/lib/model/content-type';
import { offerContent } from '@/lib/model/content-types/offers';
import { roomContent } from '@/lib/model/content-types/rooms';
import { LIST_LIMITS } from '@/lib/model/limits';
import { getEntryFile } from '@/lib/parse/entries';
import type { CheckContext } from './context';

function checkLimit(
  { content, warn }: CheckContext,
  contentType: ContentType,
  limit: number,
  code: 'tooManyRooms' | 'tooManyOffers',
): void {
  const entries = content.list(contentType);
  const firstExtra = entries[limit];
  if (firstExtra) warn(code, { file: getEntryFile(contentType, firstExtra.id) }, { count: entries.length, limit });
}

/** Warns where a hotel has so many room types or offers that its pages grow heavy. */
export function checkListLimits(context: CheckContext): void {
  checkLimit(context, roomContent, LIST_LIMITS.rooms, 'tooManyRooms');
  checkLimit(context, offerContent, LIST_LIMITS.offers, 'tooManyOffers');
}
