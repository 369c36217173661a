import * as z from 'zod';
import type { Locale } from '@/i18n/locales';
import { ID_PATTERN, sample, text } from '@/lib/model/fields';
import type { ContentType } from '@/lib/model/content-type';
import { baseName } from '@/lib/model/photo-names';
import { findClosestMatch, createDiagnostic, type Diagnostic } from '@/lib/model/diagnostics';
import type { Snapshot } from '@/lib/model/snapshot';
import { groupBy, isRecord, valueAt } from '@/lib/model/values';
import { memoize } from '@/lib/model/memoize';
import { withoutComments } from './clean-text';
import { checkValue } from './validate';
import { parseFrontMatter } from './front-matter';
import { listFields, toJsonSchema, listKeys, type Field } from './json-schema';
import { parseJson } from './json-source';

/** One language's Markdown file of an entry. */
export interface EntryText {
  file: string;
  /** From the front matter. If that has none, the body begins with the title. */
  title?: string;
  body: string;
  sample: boolean;
}

/** One item of content, such as a room or the hotel's details, read as far as its errors allow. */
export interface Entry {
  contentType: ContentType;
  /** Empty for a content type that has a single file. */
  id: string;
  /** The file that contains its fields. */
  file: string;
  /** The value in that file, before validation. Undefined if the file cannot be parsed. */
  written: unknown;
  fields: Field[];
  /** The validated value, with defaults. Undefined if the entry has errors. */
  data?: unknown;
  texts: Map<Locale, EntryText>;
  diagnostics: Diagnostic[];
  warnings: Diagnostic[];
}

/** The front matter keys that each language has for itself. All languages share the others. */
const perLanguageFields = z.looseObject({ title: text.optional(), sample });

export function getEntryFile(contentType: ContentType, id = '', language = ''): string {
  return `content/${contentType.file.replace('{id}', () => id).replace('{lang}', language)}`;
}

const getFilePattern = memoize((template): RegExp => {
  const pattern = template.replaceAll('.', '\\.').replace('{id}', '(?<id>[^/]+)').replace('{lang}', '(?<lang>[\\w-]+)');
  return new RegExp(`^content/${pattern}$`);
});

/** The id and language in a file's name, or undefined if the file is not of this content type. */
export function matchFile(contentType: ContentType, file: string): { id?: string; lang?: string } | undefined {
  const match = getFilePattern(contentType.file).exec(file);
  return match ? { ...match.groups } : undefined;
}

/** The parts of an entry that come from its files, before validation. */
type Reading = Pick<Entry, 'file' | 'written' | 'diagnostics'> & Partial<Pick<Entry, 'texts' | 'warnings'>>;

function readJsonEntry({ texts }: Snapshot, file: string): Reading {
  const text = texts.get(file);
  const source = text === undefined ? undefined : parseJson(file, text);
  return { file, written: withoutComments(source?.value), diagnostics: source?.diagnostics ?? [] };
}

interface MarkdownFile extends EntryText {
  language: string;
  /** The front matter without the keys of `perLanguageFields`. Undefined if it cannot be parsed. */
  sharedFields?: Record<string, unknown>;
  diagnostics: Diagnostic[];
}

function readMarkdownFile({ texts }: Snapshot, file: string, language: string): MarkdownFile {
  const { value, diagnostics, body } = parseFrontMatter(file, texts.get(file) ?? '');
  const checked = value === undefined ? { data: undefined, diagnostics } : checkValue(file, value, perLanguageFields);
  const { title, sample = false } = checked.data ?? {};
  const sharedFields = isRecord(value)
    ? Object.fromEntries(Object.entries(value).filter(([key]) => !(key in perLanguageFields.shape)))
    : undefined;
  return { file, language, body, title, sample, sharedFields, diagnostics: checked.diagnostics };
}

/** Warns of front matter in a translation that is unknown, or that only the main file can set. */
function checkTranslationFields(translation: MarkdownFile, mainFile: string, sharedKeys: string[]): Diagnostic[] {
  const known = [...new Set([...Object.keys(perLanguageFields.shape), ...sharedKeys])];
  return Object.keys(translation.sharedFields ?? {}).map((key) => {
    const place = { file: translation.file, path: [key] };
    return sharedKeys.includes(key)
      ? createDiagnostic('sharedKeyInTranslation', place, { key, main: baseName(mainFile) })
      : createDiagnostic('unknownKey', place, { key, known, guess: findClosestMatch(key, known) });
  });
}

/**
 * Reads an entry that has a Markdown file for each language. Its main file is the first one that has shared fields,
 * which is not the first language's if the hotel has reordered its languages.
 */
function readMarkdownEntry(
  snapshot: Snapshot,
  contentType: ContentType,
  files: { file: string; lang?: string }[],
  languages: Locale[],
): Reading {
  const rank = (lang = ''): number => (languages.includes(lang) ? languages.indexOf(lang) : languages.length);
  const sources = files
    // The editor saves a file for every language. An empty one is a translation that is still to come.
    .filter(({ file, lang }) => (lang === languages[0] ? snapshot.texts.has(file) : snapshot.texts.get(file)?.trim()))
    .sort((a, b) => rank(a.lang) - rank(b.lang))
    .map(({ file, lang = '' }) => readMarkdownFile(snapshot, file, lang));
  const sharedKeys = listKeys(toJsonSchema(contentType.schema)).filter((key) => key !== '$schema');
  const main =
    sources.find(({ sharedFields }) => !sharedFields || sharedKeys.some((key) => key in sharedFields)) ?? sources[0];
  const mainFile = main?.file ?? files[0]?.file ?? '';
  const shown = sources.filter(({ language }) => languages.includes(language));
  const translations = shown.filter((source) => source !== main);
  return {
    file: mainFile,
    written: main?.sharedFields,
    texts: new Map(shown.map((source) => [source.language, source])),
    diagnostics: [...(main?.diagnostics ?? []), ...translations.flatMap(({ diagnostics }) => diagnostics)],
    warnings: translations.flatMap((source) => checkTranslationFields(source, mainFile, sharedKeys)),
  };
}

function toEntry(contentType: ContentType, id: string, reading: Reading): Entry {
  const { file, written, texts = new Map(), warnings = [] } = reading;
  const checked = written === undefined ? undefined : checkValue(file, written, contentType.schema);
  const diagnostics = [
    ...(id && !ID_PATTERN.test(id) ? [createDiagnostic('invalidEntryName', { file })] : []),
    ...reading.diagnostics,
    ...(checked?.diagnostics ?? []),
  ];
  const data = diagnostics.length === 0 ? checked?.data : undefined;
  const fields = listFields(toJsonSchema(contentType.schema), written);
  return { contentType, id, file, written, fields, data, texts, diagnostics, warnings };
}

export function isSwitchedOff({ contentType, written }: Entry): boolean {
  return valueAt(written, ['enabled']) === false && Boolean(toJsonSchema(contentType.schema).properties?.enabled);
}

/** Reads a content type's entries, including those that are switched off. */
export function readEntries(snapshot: Snapshot, contentType: ContentType, languages: Locale[]): Entry[] {
  const files = [...snapshot.texts.keys(), ...snapshot.undecodable.keys()].flatMap((file) => {
    const match = matchFile(contentType, file);
    return match ? { file, ...match } : [];
  });
  if (files.length === 0 && contentType.whenMissing === 'defaults') {
    return [toEntry(contentType, '', { file: getEntryFile(contentType), written: {}, diagnostics: [] })];
  }
  return groupBy(files, ({ id = '' }) => id).map((own) => {
    const reading = contentType.file.includes('{lang}')
      ? readMarkdownEntry(snapshot, contentType, own, languages)
      : readJsonEntry(snapshot, own[0].file);
    return toEntry(contentType, own[0].id ?? '', reading);
  });
}
