// Lists what differs between two versions of an entry, field by field.
import isEqual from 'fast-deep-equal';
import type { FieldPath } from '@/lib/model/diagnostics';
import { isRecord } from '@/lib/model/values';
import { matchItems } from '../changes/match-items';
import { isItemList, isSameSubject } from '../changes/merge';

/** An item that was added or removed has its list's path. */
export interface Difference {
  path: FieldPath;
  before?: unknown;
  after?: unknown;
  isReordered?: boolean;
}

/** Staff do not see these keys in a form. */
const IGNORED_KEYS = ['$schema', 'waitsForTranslation', 'leftOut'];

function compareLists(before: unknown[], after: unknown[], path: FieldPath): Difference[] {
  const matches = matchItems(before, after, isRecord);
  const kept = matches.filter((index) => index !== undefined);
  const isReordered = kept.some((index, position) => index < (kept[position - 1] ?? -1));
  return [
    ...before.flatMap((item, index) => (kept.includes(index) ? [] : { path, before: item })),
    ...after.flatMap((item, index) => {
      const oldIndex = matches[index];
      return oldIndex === undefined ? { path, after: item } : listDifferences(before[oldIndex], item, [...path, index]);
    }),
    ...(isReordered ? [{ path, isReordered }] : []),
  ];
}

export function listDifferences(before: unknown, after: unknown, path: FieldPath = []): Difference[] {
  if (isEqual(before, after)) return [];
  const lists = [before ?? [], after ?? []] as const;
  if (isItemList(lists[0]) && isItemList(lists[1])) return compareLists(lists[0], lists[1], path);

  const oldGroup = before ?? {};
  const newGroup = after ?? {};
  if (
    !isRecord(oldGroup) ||
    !isRecord(newGroup) ||
    !isSameSubject(oldGroup, newGroup) ||
    oldGroup.src !== newGroup.src
  ) {
    return [{ path, before, after }];
  }
  const keys = Object.keys({ ...newGroup, ...oldGroup }).filter((key) => !IGNORED_KEYS.includes(key));
  return keys.flatMap((key) => listDifferences(oldGroup[key], newGroup[key], [...path, key]));
}
