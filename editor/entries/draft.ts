// An entry in the editing: its saved files, and the form's value.
import slugify from '@sindresorhus/slugify';
import type { Snapshot } from '@/lib/model/snapshot';
import { isRecord, valueAt } from '@/lib/model/values';
import { cleanText } from '@/lib/parse/clean-text';
import { formOf, variantOf, type Control } from '../forms/controls';
import type { Sources } from './formats';
import type { Subject } from './subjects';
import { settleUploads } from './uploads';
import { inOrderOf, type FormValue } from './values';

export interface Draft {
  subject: Subject;
  /** Empty for a subject with one entry. */
  id: string;
  sources: Sources;
  value: FormValue;
}

/** The words by which a person knows an entry or a list's item. */
export function titleOf(value: unknown, languages: string[]): string | undefined {
  if (!isRecord(value)) return typeof value === 'string' ? value : undefined;
  const inWords = (words: unknown): unknown =>
    isRecord(words) ? languages.map((language) => words[language]).find(Boolean) : words;
  const titles = [value, value.name, value.title, value.label].map(inWords);
  return titles.find((title): title is string => typeof title === 'string' && title.trim() !== '');
}

/** An id made of a value's title, which none of the others has. */
export function freeId(value: unknown, languages: string[], taken: unknown[], fallback: string): string {
  // Turkish writes ö as o, and German as oe.
  const locale = languages.find((language) => titleOf(value, [language]));
  const stem =
    slugify(titleOf(value, languages) ?? '', { decamelize: false, locale })
      .slice(0, 48)
      .replace(/-$/, '') || fallback;
  const isTaken = (id: string): boolean => taken.some((other) => String(other).toLowerCase() === id);
  let id = stem;
  for (let number = 2; isTaken(id); number++) id = `${stem}-${number}`;
  return id;
}

/** Nobody has to think of an id: a list's new items are named after their words. */
export function withIds(control: Control, value: unknown, languages: string[]): unknown {
  const own = variantOf(control, value);
  if (own.type === 'group' && isRecord(value)) {
    const below = (key: string, child: unknown): unknown =>
      own.fields[key] ? withIds(own.fields[key], child, languages) : child;
    return Object.fromEntries(Object.entries(value).map(([key, child]) => [key, below(key, child)]));
  }
  if (own.type !== 'list' || !Array.isArray(value)) return value;
  const taken = value.map((item) => valueAt(item, ['id']));
  return value.map((item: unknown) => {
    const [form, complete] = [variantOf(own.item, item), withIds(own.item, item, languages)];
    if (form.type !== 'group' || form.fields.id?.type !== 'ownId' || !isRecord(complete) || complete.id)
      return complete;
    taken.push(freeId(item, languages, taken, String(complete.type ?? 'item')));
    return { id: taken.at(-1), ...complete };
  });
}

/** The files that saving would write. */
export function writeDraft({ subject, sources, value }: Draft, languages: string[]): Sources {
  const { kind, format } = subject;
  const complete = withIds(formOf(subject), settleUploads(value).value, languages) as FormValue;
  const isNew = kind?.file.endsWith('.json') && !sources['']?.trim();
  // For those who open the file in a text editor.
  const link = isNew ? { $schema: `${subject.many ? '..' : '.'}/schemas/${kind?.name}.schema.json` } : {};
  return format.write(sources, { ...link, ...inOrderOf(format.read(sources), complete) });
}

/** The hotel's files as they would be after saving. */
export function withDraft(snapshot: Snapshot, draft: Draft, languages: string[]): Snapshot {
  const written = Object.entries(writeDraft(draft, languages)).map(
    ([language, text]) => [draft.subject.file(draft.id, language), cleanText(text)] as const,
  );
  const uploads = settleUploads(draft.value).uploads.map(({ file }) => file);
  return {
    ...snapshot,
    texts: new Map([...snapshot.texts, ...written]),
    files: [...new Set([...snapshot.files, ...uploads])],
  };
}
