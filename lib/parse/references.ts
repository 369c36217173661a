import { valueAt } from '@/lib/model/values';
import type { FieldPath } from '@/lib/model/diagnostics';
import type { Entry } from './entries';
import type { Field } from './json-schema';

/** An entry that needs other entries which are off the site, and the field that references them. */
export interface Dependant {
  entry: Entry;
  needs: { path: FieldPath; ids: string[] };
}

/** Whether a field references one of these entries, or an item in one of their lists. */
export function refersTo(field: Field, entries: Entry[]): boolean {
  if (field.field !== 'reference') return false;
  return entries.some(
    ({ contentType, id }) => contentType.name === field.kind && (field.list !== undefined || id === field.value),
  );
}

/** The path of the list that contains a reference, or of the reference itself if it is not in a list. */
const getOwnerPath = ({ path }: Field): FieldPath => (typeof path.at(-1) === 'number' ? path.slice(0, -1) : path);

/** An entry leaves the site if a field would become empty, because empty has its own meaning, such as "all rooms". */
function toDependant(entry: Entry, off: Entry[]): Dependant | undefined {
  if (!entry.data) return undefined;
  for (const path of entry.fields.filter((field) => refersTo(field, off)).map(getOwnerPath)) {
    const named = entry.fields.filter((field) => getOwnerPath(field).join() === path.join());
    const ids = named.map(({ value }) => String(value));
    if (named.every((field) => refersTo(field, off))) return { entry, needs: { path, ids } };
  }
  return undefined;
}

/** Finds the entries that depend on those in `off`, also indirectly: a room's offer, and that offer's announcement. */
export function findDependants(entries: Entry[], off: Entry[]): Dependant[] {
  const found = entries.flatMap((entry) => toDependant(entry, off) ?? []);
  if (found.length === 0) return [];
  const leaving = found.map(({ entry }) => entry);
  const staying = entries.filter((entry) => !leaving.includes(entry));
  return [...found, ...findDependants(staying, [...off, ...leaving])];
}

/** Removes the ids of the entries in `off` from the lists in an entry's data. */
export function dropReferences(entry: Entry, off: Entry[]): void {
  // In reverse, so that removing an item does not shift those that are still to be removed.
  for (const { path } of entry.fields.filter((field) => refersTo(field, off)).reverse()) {
    const list = valueAt(entry.data, path.slice(0, -1));
    if (Array.isArray(list)) list.splice(Number(path.at(-1)), 1);
  }
}
