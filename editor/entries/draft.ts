// A draft is an entry that is being edited: its saved files, and the form's current value.
import slugify from '@sindresorhus/slugify';
import type { Snapshot } from '@/lib/model/snapshot';
import { isRecord, valueAt } from '@/lib/model/values';
import { cleanText } from '@/lib/parse/clean-text';
import { getForm, resolveVariant, type Control } from '../forms/controls';
import type { Sources } from './formats';
import type { Collection } from './collections';
import { listPendingUploads } from '../media/pending-uploads';
import type { FormValue } from './values';

export interface Draft {
  collection: Collection;
  /** Empty for a collection with a single entry. */
  id: string;
  sources: Sources;
  value: FormValue;
}

/** The name to show for an entry or a list item, in the first of `languages` that has one. */
export function getTitle(value: unknown, languages: string[]): string | undefined {
  if (!isRecord(value)) return typeof value === 'string' ? value : undefined;
  const localize = (text: unknown): unknown =>
    isRecord(text) ? languages.map((language) => text[language]).find(Boolean) : text;
  const titles = [value, value.name, value.title, value.label].map(localize);
  return titles.find((title): title is string => typeof title === 'string' && title.trim() !== '');
}

/** A slug of the value's title, numbered if it is already taken. */
export function createUniqueId(value: unknown, languages: string[], taken: unknown[], fallback: string): string {
  // The slug depends on the title's language: ö becomes o in Turkish, and oe in German.
  const locale = languages.find((language) => getTitle(value, [language]));
  const slug = slugify(getTitle(value, languages) ?? '', { decamelize: false, locale });
  const stem = slug.slice(0, 48).replace(/-$/, '') || fallback;
  const isTaken = (id: string): boolean => taken.some((other) => String(other).toLowerCase() === id);
  let id = stem;
  for (let number = 2; isTaken(id); number++) id = `${stem}-${number}`;
  return id;
}

/** Gives each new list item an id made from its title, so that the staff never have to invent one. */
export function withIds(control: Control, value: unknown, languages: string[]): unknown {
  const variant = resolveVariant(control, value);
  if (variant.type === 'group' && isRecord(value)) {
    const entries = Object.entries(value).map(([key, child]) => {
      const field = variant.fields[key];
      return [key, field ? withIds(field, child, languages) : child];
    });
    return Object.fromEntries(entries);
  }
  if (variant.type !== 'list' || !Array.isArray(value)) return value;

  const takenIds = value.map((item) => valueAt(item, ['id']));
  return value.map((original: unknown) => {
    const itemControl = resolveVariant(variant.item, original);
    const item = withIds(variant.item, original, languages);
    const needsId = itemControl.type === 'group' && itemControl.fields.id?.type === 'ownId';
    if (!needsId || !isRecord(item) || item.id) return item;
    const id = createUniqueId(original, languages, takenIds, String(item.type ?? 'item'));
    takenIds.push(id);
    return { id, ...item };
  });
}

/** The contents of the files that saving would write. */
export function writeDraft({ collection, sources, value }: Draft, languages: string[]): Sources {
  const { contentType, format } = collection;
  const complete = withIds(getForm(collection), value, languages) as FormValue;
  const isNew = contentType?.file.endsWith('.json') && !sources['']?.trim();
  // A new file links to its JSON Schema, for people who open it in a text editor.
  const schemaLink = isNew
    ? { $schema: `${collection.many ? '..' : '.'}/schemas/${contentType?.name}.schema.json` }
    : {};
  return format.write(sources, { ...schemaLink, ...complete });
}

/** The hotel's snapshot as it would be after saving. */
export function withDraft(snapshot: Snapshot, draft: Draft, languages: string[]): Snapshot {
  // A file that would be empty is not created.
  const written = Object.entries(writeDraft(draft, languages))
    .map(([language, text]) => [draft.collection.file(draft.id, language), cleanText(text)] as const)
    .filter(([file, text]) => text !== '' || snapshot.texts.has(file));
  const uploads = listPendingUploads(draft.value);
  return {
    ...snapshot,
    texts: new Map([...snapshot.texts, ...written]),
    files: [...new Set([...snapshot.files, ...uploads])],
  };
}
