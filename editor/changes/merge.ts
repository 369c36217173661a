// The three-way merge of form values. Changes to different fields merge, and changes to the same field conflict.
import isEqual from 'fast-deep-equal';
import type { FieldPath } from '@/lib/model/diagnostics';
import { isRecord, valueAt } from '@/lib/model/values';
import type { FormValue } from '../entries/values';
import { isRewritten } from './match-items';
import { mergeList, type Versions } from './merge-list';

export type Side = 'mine' | 'theirs';

/** A side's value is undefined if it was removed there. */
export interface Conflict extends Versions {
  /** Differs whenever one of the values does, so that a choice never applies to a value that nobody has seen. */
  key: string;
  /** An `item` is one that I have removed from the list at `path`. In an `order`, the values are lists of the same items. */
  type: 'value' | 'item' | 'order' | 'entry';
  /** The field's path in my value. */
  path: FieldPath;
}

/** The chosen sides, by the conflicts' keys. */
export type Choices = Record<string, Side>;

export interface Merge {
  /** Has my side of each conflict that is still open. */
  value: FormValue;
  conflicts: Conflict[];
}

/** Decides a conflict. */
type Choose = (type: Conflict['type'], path: FieldPath, versions: Versions) => Side;

const PARAGRAPH_BREAK = '\n\n';

export function createConflict(type: Conflict['type'], path: FieldPath, { base, mine, theirs }: Versions): Conflict {
  return { key: JSON.stringify({ type, path, base, mine, theirs }), type, path, base, mine, theirs };
}

/** The side to take if only one has changed the value, or if both have made the same change. */
function findObviousSide({ base, mine, theirs }: Versions): Side | undefined {
  if (isEqual(base, mine) || isEqual(mine, theirs)) return 'theirs';
  return isEqual(base, theirs) ? 'mine' : undefined;
}

function all<Value>(versions: Versions, test: (value: unknown) => value is Value): versions is Versions<Value> {
  return test(versions.base) && test(versions.mine) && test(versions.theirs);
}

const isText = (value: unknown): value is string => typeof value === 'string';

/** A list of numbers, such as a photo's focus, is a single value. */
export function isItemList(value: unknown): value is unknown[] {
  return Array.isArray(value) && value.every((item) => isText(item) || isRecord(item));
}

/** Another photo, or a block of another type, must not inherit what was written for the old one. */
export function isSameSubject(a: FormValue, b: FormValue): boolean {
  return ['src', 'type'].every((key) => !isText(a[key]) || !isText(b[key]) || a[key] === b[key]);
}

function mergeFields({ base, mine, theirs }: Versions<FormValue>, path: FieldPath, choose: Choose): FormValue {
  const fields = Object.keys({ ...theirs, ...mine }).map((key): [string, unknown] => {
    const versions = { base: valueAt(base, [key]), mine: valueAt(mine, [key]), theirs: valueAt(theirs, [key]) };
    return [key, mergeValue(versions, [...path, key], choose)];
  });
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}

function mergeItems(lists: Versions<unknown[]>, path: FieldPath, choose: Choose): unknown[] {
  return mergeList(lists, {
    canChange: isRecord,
    prefersTheirOrder: (orders) => choose('order', path, orders) === 'theirs',
    mergeItem(item, index) {
      if (index === undefined) return item[findObviousSide(item) ?? choose('item', path, item)];
      const itemPath = [...path, index];
      const mayBeAnother =
        item.base !== undefined && (isRewritten(item.base, item.mine) || isRewritten(item.base, item.theirs));
      if (mayBeAnother) return item[findObviousSide(item) ?? choose('value', itemPath, item)];
      return mergeValue(item, itemPath, choose) ?? (all(item, isRecord) ? {} : undefined);
    },
  });
}

function splitTexts({ base, mine, theirs }: Versions<string>, separator: string): Versions<string[]> {
  return { base: base.split(separator), mine: mine.split(separator), theirs: theirs.split(separator) };
}

/** Merges a paragraph of several lines, such as a list. Returns undefined if both have changed the same line. */
function mergeLines(paragraph: Versions): string | undefined {
  if (!all(paragraph, isText) || !paragraph.base.includes('\n')) return undefined;
  let hasConflict = false;
  const lines = mergeList(splitTexts(paragraph, '\n'), {
    canChange: isText,
    prefersTheirOrder() {
      hasConflict = true;
      return false;
    },
    mergeItem(line) {
      const side = findObviousSide(line);
      if (!side) hasConflict = true;
      return line[side ?? 'mine'];
    },
  });
  return hasConflict ? undefined : lines.join('\n');
}

function mergeText(texts: Versions<string>, path: FieldPath, choose: Choose): string {
  const paragraphs = mergeList(splitTexts(texts, PARAGRAPH_BREAK), {
    canChange: isText,
    prefersTheirOrder: (orders) => choose('order', path, orders) === 'theirs',
    mergeItem(paragraph) {
      const side = findObviousSide(paragraph);
      return side ? paragraph[side] : (mergeLines(paragraph) ?? paragraph[choose('value', path, paragraph)]);
    },
  });
  return paragraphs.join(PARAGRAPH_BREAK);
}

function mergeValue(versions: Versions, path: FieldPath, choose: Choose): unknown {
  const side = findObviousSide(versions);
  if (side) return versions[side];

  // If both have started the same group or list, they have added to an empty one.
  const groups = { ...versions, base: versions.base ?? {} };
  if (all(groups, isRecord) && isSameSubject(groups.mine, groups.theirs)) {
    const fields = mergeFields(groups, path, choose);
    return Object.keys(fields).length > 0 ? fields : undefined;
  }
  // A form removes a list together with its last item.
  const lists = { base: versions.base ?? [], mine: versions.mine ?? [], theirs: versions.theirs ?? [] };
  if (all(lists, isItemList)) return mergeItems(lists, path, choose);
  if (all(versions, isText)) return mergeText(versions, path, choose);
  return versions[choose('value', path, versions)];
}

export function merge(versions: Versions<FormValue>, choices: Choices = {}): Merge {
  const conflicts: Conflict[] = [];
  const value = mergeFields(versions, [], (...details) => {
    const conflict = createConflict(...details);
    const choice = choices[conflict.key];
    if (!choice && !conflicts.some(({ key }) => key === conflict.key)) conflicts.push(conflict);
    return choice ?? 'mine';
  });
  return { value, conflicts };
}
