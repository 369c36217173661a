// An entry as Sveltia holds it. For each language it has the file's text, untouched, and what that pane's form has made
// of the whole entry. Sveltia never parses or prints a hotel's file, so it cannot reorder or round anything.
import { getTitle, writeDraft, type Draft } from '../entries/draft';
import type { Sources } from '../entries/formats';
import { getCollection, type Collection } from '../entries/collections';
import type { FormValue } from '../entries/values';
import { editorLanguage, t } from '../language';
import { getSetup, getState } from '../repository/site';

export interface FileData {
  source?: string;
  /** For the list of entries. */
  title?: string;
  rank?: number;
  /** Which file this is, where each language has one. */
  language?: string;
  /** As JSON: the form's value, and when it was changed. */
  edits?: string;
  /** The id that a new entry will get. */
  address?: string;
}

export interface EntryData {
  slug: string;
  data: FileData;
  i18n: Record<string, { data: FileData }>;
}

export function readFile(collection: Collection, source: string): FileData {
  if (!collection.many) return { source };
  const value = collection.format.read({ [collection.byLanguage ? editorLanguage() : '']: source }) ?? {};
  const title = getTitle(value, [editorLanguage(), ...getSetup().languages]) ?? '';
  const rank =
    typeof value.date === 'string' ? -Date.parse(value.date) : Number(value.order ?? Number.MAX_SAFE_INTEGER);
  return { source, title: value.enabled === false ? t('form.disabledTitle', { title }) : title, rank };
}

function filesOf(collection: Collection, { data, i18n }: EntryData): [string, FileData][] {
  if (!collection.byLanguage) return [['', data]];
  const { languages } = getSetup();
  const others = Object.entries(i18n).map(([language, own]): [string, FileData] => [language, own.data]);
  const all: [string, FileData][] = [[data.language || languages[0], data], ...others];
  return all.filter(([, own]) => own.language).sort(([a], [b]) => languages.indexOf(a) - languages.indexOf(b));
}

export const packEdits = (value: FormValue): string => JSON.stringify({ at: Date.now(), value });

/** Undefined when a file is past reading. */
export function toDraft(name: string, entry: EntryData): Draft | undefined {
  const collection = getCollection(name);
  const files = filesOf(collection, entry);
  // Sveltia starts a language that is switched on with a copy of the first one's text.
  const isCopy = (language: string, source: string): boolean =>
    (!collection.many || entry.slug !== '') &&
    language !== files[0]?.[0] &&
    source === files[0]?.[1].source &&
    getState().site?.shas.has(collection.file(entry.slug, language)) === false;
  const sources: Sources = Object.fromEntries(
    files.map(([language, { source }]) => [language, source && !isCopy(language, source) ? `${source.trim()}\n` : '']),
  );
  const [latest] = files
    .flatMap(([, { edits }]) => (edits ? (JSON.parse(edits) as { at: number; value: FormValue }) : []))
    .sort((a, b) => b.at - a.at);
  const saved = collection.format.read(sources);
  const id = collection.many ? entry.slug || (files[0]?.[1].address ?? '') : '';
  return saved && { collection, id, sources, value: latest?.value ?? saved };
}

/** The entry with its edits written into its files. */
export function savedEntry(draft: Draft, entry: EntryData): EntryData {
  const { languages } = getSetup();
  const written = writeDraft(draft, languages);
  const file = (language: string): FileData => readFile(draft.collection, (written[language] ?? '').trim());
  const others = Object.keys(entry.i18n).map((language) => [language, { data: file(language) }]);
  return { ...entry, data: file(draft.collection.byLanguage ? languages[0] : ''), i18n: Object.fromEntries(others) };
}
