import type { Content, Kind } from '@/lib/model/kind';
import { offerKind } from '@/lib/model/kinds/offers';
import { roomKind } from '@/lib/model/kinds/rooms';
import { LIST_LIMITS } from '@/lib/model/limits';
import { problem, type Problem } from '@/lib/model/problems';
import { fileOf } from '@/lib/parse/entries';
import type { Found, Scope } from './scope';

function checkLimit(content: Content, kind: Kind, limit: number, code: 'tooManyRooms' | 'tooManyOffers'): Problem[] {
  const entries = content.list(kind);
  const firstExtra = entries[limit];
  return firstExtra ? [problem(code, { file: fileOf(kind, firstExtra.id) }, { count: entries.length, limit })] : [];
}

/** Warns where a hotel has so many room types or offers that its pages grow heavy. */
export function checkListLimits({ content }: Scope): Found[] {
  const warnings = [
    ...checkLimit(content, roomKind, LIST_LIMITS.rooms, 'tooManyRooms'),
    ...checkLimit(content, offerKind, LIST_LIMITS.offers, 'tooManyOffers'),
  ];
  return [{ warnings }];
}
