// Finds an entry's files in a commit, and turns new texts into changes to those files.
import { cleanText } from '@/lib/parse/clean-text';
import { matchUnchanged } from '../changes/match-items';
import type { Files, Listing } from '../repository/files';
import type { FileChange } from '../repository/host';
import type { Collection } from './collections';
import type { Sources } from './formats';
import type { FormValue } from './values';

export interface EntryName {
  collection: Collection;
  /** Empty for a collection with a single entry. */
  id: string;
}

export interface SavedEntry {
  /** An entry is unreadable if a file has a syntax error, is too large or is not UTF-8. It must not be saved over. */
  status: 'ready' | 'missing' | 'unreadable';
  sources: Sources;
  /** Only if the entry is ready. */
  value?: FormValue;
}

const BYTE_ORDER_MARK = '\uFEFF';
/** Splits a text after each of the line ends that `cleanText` knows. */
const AFTER_LINE_END = /(?<=\n|\r(?!\r*\n))/;

export function isEntryFile({ collection, id }: EntryName, file: string): boolean {
  const match = collection.match(file);
  return match !== undefined && (match.id ?? '') === id;
}

/** Includes the files of languages that the site no longer has. */
export function listEntryFiles({ shas }: Listing, entry: EntryName): string[] {
  return [...shas.keys()].filter((file) => isEntryFile(entry, file));
}

export function listIds({ shas }: Listing, collection: Collection): string[] {
  return [...new Set([...shas.keys()].flatMap((file) => collection.match(file)?.id ?? []))];
}

/** A language that has no file yet has an empty source, so that it can be written. */
export function readEntry(files: Files, entry: EntryName, languages: string[]): SavedEntry {
  const { collection, id } = entry;
  const { texts } = files.snapshot;
  const names = listEntryFiles(files, entry);
  const fileLanguages = names.flatMap((name) => collection.match(name)?.lang ?? []);
  const keys = collection.byLanguage ? [...languages, ...fileLanguages] : [''];
  const sources = Object.fromEntries(keys.map((key) => [key, texts.get(collection.file(id, key)) ?? '']));
  if (collection.many && names.length === 0) return { status: 'missing', sources };
  const value = names.every((name) => texts.has(name)) ? collection.format.read(sources) : undefined;
  return { status: value ? 'ready' : 'unreadable', sources, value };
}

/** Gives a file a new text. Unchanged lines keep their bytes, and new lines get the file's line end. */
function patchText(original: string, text: string): string {
  const mark = original.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : '';
  const oldLines = original.slice(mark.length).split(AFTER_LINE_END);
  const newLines = text.split(AFTER_LINE_END);
  const lineEnd = /\r\n|\r|\n/.exec(original)?.[0] ?? '\n';
  const matches = matchUnchanged(oldLines.map(cleanText), newLines);
  return mark + newLines.map((line, index) => oldLines[matches[index] ?? -1] ?? line.replace('\n', lineEnd)).join('');
}

/** Lists only the files whose text changes. */
export function toFileChanges(files: Files, { collection, id }: EntryName, sources: Sources): FileChange[] {
  return Object.entries(sources).flatMap(([language, text]) => {
    const path = collection.file(id, language);
    if (text === (files.snapshot.texts.get(path) ?? '')) return [];
    return { path, content: new Blob([patchText(files.originals.get(path) ?? '', text)]) };
  });
}
