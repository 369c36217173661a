import type { KeyPath } from '@/lib/model/problems';
import { isRecord } from '@/lib/model/values';

/** What a form edits: an entry's data and its texts in every language, whichever files they are stored in. */
export type FormValue = Record<string, unknown>;

function setAt(parent: unknown, [key, ...rest]: KeyPath, next: unknown): unknown {
  if (key === undefined) return next;
  if (Array.isArray(parent)) {
    const item: unknown = parent[Number(key)];
    // An emptied item stays in its list.
    return parent.with(Number(key), setAt(item, rest, next) ?? (isRecord(item) ? {} : ''));
  }
  const group = isRecord(parent) ? parent : {};
  const entries = Object.entries({ ...group, [key]: setAt(group[key], rest, next) });
  const kept = entries.filter(([, value]) => value !== undefined);
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}

/** Returns a copy with one value set. `undefined` removes the key, and every parent object that this leaves empty. */
export function withValue(value: FormValue, path: KeyPath, next: unknown): FormValue {
  return (setAt(value, path, next) ?? {}) as FormValue;
}

/** Orders the keys of `value` as they are in the saved file. New keys come last. */
export function inOrderOf<T>(saved: unknown, value: T): T {
  if (Array.isArray(value)) {
    const old: unknown[] = Array.isArray(saved) ? saved : [];
    const findSavedItem = (item: unknown, index: number): unknown =>
      (isRecord(item) && item.id && old.find((other) => isRecord(other) && other.id === item.id)) || old[index];
    return value.map((item, index) => inOrderOf(findSavedItem(item, index), item)) as T;
  }
  if (!isRecord(value) || !isRecord(saved)) return value;
  const keys = [...new Set([...Object.keys(saved).filter((key) => key in value), ...Object.keys(value)])];
  return Object.fromEntries(keys.map((key) => [key, inOrderOf(saved[key], value[key])])) as T;
}
