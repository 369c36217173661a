// The migrations' own copies of a few helpers, so that a change to the live model cannot change what they do.
import type { JsonPath } from '@/lib/json/edit';

export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function valueAt(root: unknown, path: JsonPath): unknown {
  let value = root;
  for (const key of path) {
    if (typeof value !== 'object' || value === null || !Object.hasOwn(value, key)) return undefined;
    value = (value as JsonObject)[key];
  }
  return value;
}

export function startsWith(path: JsonPath, prefix: JsonPath): boolean {
  return prefix.every((key, index) => key === path[index]);
}

/** Removes a property and returns its value. Objects that this leaves empty are removed too, except the root. */
export function takeValue(root: unknown, path: JsonPath): unknown {
  const parentPath = path.slice(0, -1);
  const parent = valueAt(root, parentPath);
  const value = valueAt(root, path);
  if (!isObject(parent) || value === undefined) return undefined;
  Reflect.deleteProperty(parent, String(path.at(-1)));
  if (parentPath.length > 0 && Object.keys(parent).length === 0) takeValue(root, parentPath);
  return value;
}
