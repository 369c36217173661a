import { z } from 'zod';
import type { Locale } from '@/i18n/locales';
import { ID_PATTERN, sample, text } from '@/lib/model/fields';
import type { Kind } from '@/lib/model/kind';
import { nearest, problem, type Problem } from '@/lib/model/problems';
import type { Snapshot } from '@/lib/model/snapshot';
import { groupBy, isRecord, valueAt } from '@/lib/model/values';
import { withoutNotes } from './clean-text';
import { checkValue } from './explain';
import { parseFrontMatter } from './front-matter';
import { fieldsOf, jsonSchemaOf, keysOf, type Field } from './json-schema';
import { parseJson } from './json-source';

/** One language's Markdown file of an entry. */
export interface EntryText {
  file: string;
  /** From the front matter. Without one, the body begins with it. */
  title?: string;
  body: string;
  sample: boolean;
}

/** One thing that a hotel has written, read as far as its mistakes allow. */
export interface Entry {
  kind: Kind;
  /** Empty for a kind with one file. */
  id: string;
  /** The file that holds its facts. */
  file: string;
  /** As it stands there. Undefined when the syntax is past understanding. */
  written: unknown;
  fields: Field[];
  /** Only when it has no problems. */
  data?: unknown;
  texts: Map<Locale, EntryText>;
  problems: Problem[];
  warnings: Problem[];
}

/** What each language's Markdown file says for itself. */
const ownFacts = z.looseObject({ title: text.optional(), sample });

export function fileOf(kind: Kind, id = '', language = ''): string {
  return `content/${kind.file.replace('{id}', () => id).replace('{lang}', language)}`;
}

export function matchFile(kind: Kind, file: string): { id?: string; lang?: string } | undefined {
  const pattern = kind.file
    .replaceAll('.', '\\.')
    .replace('{id}', '(?<id>[^/]+)')
    .replace('{lang}', '(?<lang>[\\w-]+)');
  const match = new RegExp(`^content/${pattern}$`).exec(file);
  return match ? { ...match.groups } : undefined;
}

type Reading = Pick<Entry, 'file' | 'written' | 'texts' | 'problems' | 'warnings'>;

function readJsonEntry({ texts }: Snapshot, file: string): Reading {
  const source = texts.has(file) ? parseJson(file, texts.get(file) ?? '') : undefined;
  return {
    file,
    written: withoutNotes(source?.value),
    texts: new Map(),
    problems: source?.problems ?? [],
    warnings: [],
  };
}

/** The shared facts are in the first language's file, or stay where they were when the languages were reordered. */
function readMarkdownEntry(
  snapshot: Snapshot,
  kind: Kind,
  files: { file: string; lang?: string }[],
  languages: Locale[],
): Reading {
  const rank = (lang = ''): number => (languages.includes(lang) ? languages.indexOf(lang) : languages.length);
  const sources = files
    // The editor saves a file for every language. An empty one is a translation that is still to come.
    .filter(({ file, lang }) => (lang === languages[0] ? snapshot.texts.has(file) : snapshot.texts.get(file)?.trim()))
    .sort((a, b) => rank(a.lang) - rank(b.lang))
    .map(({ file, lang = '' }) => {
      const { value, problems, body } = parseFrontMatter(file, snapshot.texts.get(file) ?? '');
      const checked = value === undefined ? { data: undefined, problems } : checkValue(file, value, ownFacts);
      const shared = isRecord(value) ? Object.entries(value).filter(([key]) => !(key in ownFacts.shape)) : undefined;
      const marked = Boolean(checked.data?.sample);
      return { file, lang, body, title: checked.data?.title, sample: marked, shared, problems: checked.problems };
    });
  const facts = keysOf(jsonSchemaOf(kind.schema)).filter((key) => key !== '$schema');
  const known = [...new Set([...Object.keys(ownFacts.shape), ...facts])];
  const main = sources.find(({ shared }) => !shared || shared.some(([key]) => facts.includes(key))) ?? sources[0];
  const shown = sources.filter((source) => languages.includes(source.lang) || source === main);
  return {
    file: main?.file ?? files[0]?.file ?? '',
    written: main?.shared && Object.fromEntries(main.shared),
    texts: new Map(sources.filter(({ lang }) => languages.includes(lang)).map((source) => [source.lang, source])),
    problems: shown.flatMap(({ problems }) => problems),
    warnings: shown.flatMap(({ file, shared = [] }) =>
      (file === main?.file ? [] : shared).map(([key]) =>
        facts.includes(key)
          ? problem('factElsewhere', { file, path: [key] }, { key, main: main?.file.split('/').at(-1) ?? '' })
          : problem('unknownKey', { file, path: [key] }, { key, known, guess: nearest(key, known) }),
      ),
    ),
  };
}

function toEntry(kind: Kind, id: string, reading: Reading): Entry {
  const { file, written } = reading;
  const checked = written === undefined ? undefined : checkValue(file, written, kind.schema);
  const problems = [
    ...(id && !ID_PATTERN.test(id) ? [problem('entryName', { file })] : []),
    ...reading.problems,
    ...(checked?.problems ?? []),
  ];
  const data = problems.length === 0 ? checked?.data : undefined;
  return { ...reading, kind, id, problems, data, fields: fieldsOf(jsonSchemaOf(kind.schema), written) };
}

export function isSwitchedOff({ kind, written }: Entry): boolean {
  return valueAt(written, ['enabled']) === false && Boolean(jsonSchemaOf(kind.schema).properties?.enabled);
}

/** A kind's entries, also those that are switched off. */
export function readEntries(snapshot: Snapshot, kind: Kind, languages: Locale[]): Entry[] {
  const files = [...snapshot.texts.keys(), ...snapshot.undecodable.keys()].flatMap((file) => {
    const match = matchFile(kind, file);
    return match ? { file, ...match } : [];
  });
  if (files.length === 0 && kind.whenMissing === 'defaults') {
    return [toEntry(kind, '', { file: fileOf(kind), written: {}, texts: new Map(), problems: [], warnings: [] })];
  }
  return groupBy(files, ({ id = '' }) => id).map((own) => {
    const isMarkdown = kind.file.includes('{lang}');
    const reading = isMarkdown
      ? readMarkdownEntry(snapshot, kind, own, languages)
      : readJsonEntry(snapshot, own[0].file);
    return toEntry(kind, own[0].id ?? '', reading);
  });
}
