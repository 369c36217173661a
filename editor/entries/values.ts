import type { KeyPath } from '@/lib/model/problems';
import { isRecord } from '@/lib/model/values';

/** What a form edits: an entry's facts and its words in every language, whichever files hold them. */
export type FormValue = Record<string, unknown>;

function change(parent: unknown, [key, ...rest]: KeyPath, next: unknown): unknown {
  if (key === undefined) return next;
  if (Array.isArray(parent)) {
    const item: unknown = parent[Number(key)];
    // An item stays in its list while it is empty.
    return parent.with(Number(key), change(item, rest, next) ?? (isRecord(item) ? {} : ''));
  }
  const group = isRecord(parent) ? parent : {};
  const entries = Object.entries({ ...group, [key]: change(group[key], rest, next) });
  const kept = entries.filter(([, value]) => value !== undefined);
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}

/** A copy with one value set. Undefined takes its key out, and with it every group that this leaves empty. */
export function withValue(value: FormValue, path: KeyPath, next: unknown): FormValue {
  return (change(value, path, next) ?? {}) as FormValue;
}

/** Puts keys back in the order that they have in the file. A new key follows the one before it in the form. */
export function inOrderOf<T>(saved: unknown, value: T): T {
  if (Array.isArray(value)) {
    const old: unknown[] = Array.isArray(saved) ? saved : [];
    const twin = (item: unknown, index: number): unknown =>
      (isRecord(item) && item.id && old.find((other) => isRecord(other) && other.id === item.id)) || old[index];
    return value.map((item, index) => inOrderOf(twin(item, index), item)) as T;
  }
  if (!isRecord(value) || !isRecord(saved)) return value;
  const keys = [...new Set([...Object.keys(saved).filter((key) => key in value), ...Object.keys(value)])];
  return Object.fromEntries(keys.map((key) => [key, inOrderOf(saved[key], value[key])])) as T;
}
