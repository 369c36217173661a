import type { Kind } from '@/lib/model/kind';
import { offerKind } from '@/lib/model/kinds/offers';
import { roomKind } from '@/lib/model/kinds/rooms';
import { LIST_LIMITS } from '@/lib/model/limits';
import { fileOf } from '@/lib/parse/entries';
import type { Scope } from './scope';

function checkLimit({ content, warn }: Scope, kind: Kind, limit: number, code: 'tooManyRooms' | 'tooManyOffers'): void {
  const entries = content.list(kind);
  const firstExtra = entries[limit];
  if (firstExtra) warn(code, { file: fileOf(kind, firstExtra.id) }, { count: entries.length, limit });
}

/** Warns where a hotel has so many room types or offers that its pages grow heavy. */
export function checkListLimits(scope: Scope): void {
  checkLimit(scope, roomKind, LIST_LIMITS.rooms, 'tooManyRooms');
  checkLimit(scope, offerKind, LIST_LIMITS.offers, 'tooManyOffers');
}
