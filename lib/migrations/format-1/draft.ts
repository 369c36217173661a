import { z } from 'zod';
import type { KeyPath, Place, Problem } from '@/lib/model/problems';
import type { Origin, Snapshot } from '@/lib/model/snapshot';
import { isRecord, valueAt } from '@/lib/model/values';
import { checkValue } from '@/lib/parse/explain';
import { parseJson } from '@/lib/parse/json-source';

export type Json = Record<string, unknown>;

/** A value in a file of the new format. */
export interface Target {
  file: string;
  path: KeyPath;
}

export const LANGUAGES = ['tr', 'en', 'de', 'ru'];

export function below({ file, path }: Target, ...keys: KeyPath): Target {
  return { file, path: [...path, ...keys] };
}

/** A hotel's files on their way to the next format. Anything in them may be wrong: that is for the check to tell. */
export class Draft {
  /** The data of the files that are rewritten, by their new names. */
  readonly documents = new Map<string, Json>();
  readonly texts: Map<string, string>;
  readonly origins: Origin[] = [];
  readonly problems: Problem[] = [];

  constructor(readonly old: Snapshot) {
    this.texts = new Map(old.texts);
  }

  /** Takes a JSON file up for rewriting. One that cannot be understood stays as it is. */
  open(file: string, { quietly = false } = {}): Json | undefined {
    const text = this.texts.get(file);
    if (text === undefined) return undefined;
    const { value, problems } = parseJson(file, text);
    // The check of the messages tells this of its own files.
    const isChecked = value !== undefined && file.startsWith('content/');
    const shape = isChecked ? checkValue(file, value, z.looseObject({})).problems : [];
    if (!quietly) this.problems.push(...problems, ...shape);
    if (!isRecord(value)) return undefined;
    this.texts.delete(file);
    this.documents.set(file, value);
    return value;
  }

  get({ file, path }: Target): unknown {
    return valueAt(this.documents.get(file), path);
  }

  /** Sets a value whose parent is there, and notes where it came from. */
  set(to: Target, value: unknown, from?: Place): void {
    const parent = valueAt(this.documents.get(to.file), to.path.slice(0, -1));
    if (typeof parent === 'object' && parent) Object.assign(parent, { [String(to.path.at(-1))]: value });
    if (from) this.origins.push({ to, from });
  }

  /** The places of a list's items. */
  items(list: Target): Target[] {
    const value = this.get(list);
    return Array.isArray(value) ? value.map((_, index) => below(list, index)) : [];
  }
}

/** Takes a value out of its parent, and the parent out of its own once it is empty. */
export function take(root: unknown, path: KeyPath): unknown {
  const [parent, value] = [valueAt(root, path.slice(0, -1)), valueAt(root, path)];
  if (!isRecord(parent) || value === undefined) return undefined;
  Reflect.deleteProperty(parent, String(path.at(-1)));
  if (path.length > 1 && Object.keys(parent).length === 0) take(root, path.slice(0, -1));
  return value;
}
