import type { FieldPath } from './diagnostics';

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function valueAt(value: unknown, path: FieldPath): unknown {
  return path.reduce<unknown>(
    (parent, key) => (parent && Object.hasOwn(parent, key) ? (parent as Record<string, unknown>)[key] : undefined),
    value,
  );
}

export function listAt(value: unknown, path: FieldPath): unknown[] {
  const list = valueAt(value, path);
  return Array.isArray(list) ? list : [];
}

/** Every string, number, boolean and null below a value. */
export function listLeaves(value: unknown, path: FieldPath = []): { path: FieldPath; value: unknown }[] {
  if (Array.isArray(value)) return value.flatMap((item, index) => listLeaves(item, [...path, index]));
  if (isRecord(value)) return Object.entries(value).flatMap(([key, child]) => listLeaves(child, [...path, key]));
  return [{ path, value }];
}

export function startsWith(path: FieldPath, start: FieldPath): boolean {
  return start.every((key, index) => key === path[index]);
}

/** Returns a test for whether a path starts with any of these. It takes no longer for many than for a few. */
export function startsWithAny(starts: FieldPath[]): (path: FieldPath) => boolean {
  const keys = new Set(starts.map((start) => start.join('\n')));
  return (path) => keys.has('') || path.some((_, index) => keys.has(path.slice(0, index + 1).join('\n')));
}

export function groupBy<T>(items: Iterable<T>, keyOf: (item: T) => string): [T, ...T[]][] {
  const groups = new Map<string, [T, ...T[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return [...groups.values()];
}
