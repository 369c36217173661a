// Converts between an entry's files and a form's value, for JSON, message and Markdown files.
import isEqual from 'fast-deep-equal';
import { Document, isScalar, parseDocument } from 'yaml';
import { updateJson } from '@/lib/json/edit';
import type { FieldPath, Diagnostic } from '@/lib/model/diagnostics';
import { isRecord, listLeaves, valueAt } from '@/lib/model/values';
import { FRONT_MATTER, parseFrontMatter } from '@/lib/parse/front-matter';
import { parseJson } from '@/lib/parse/json-source';
import { withValue, type FormValue } from './values';

/** The contents of an entry's files by language, starting with the default. A single file has the key ''. */
export type Sources = Record<string, string>;

export interface Format {
  /** Returns undefined if a file has a syntax error, because saving the form could then lose data. */
  read(sources: Sources): FormValue | undefined;
  write(sources: Sources, value: FormValue): Sources;
  /** The form field for a diagnostic in one language's file. */
  pathOf(diagnostic: Diagnostic, language: string): FieldPath;
}

export const mapSources = (sources: Sources, change: (text: string, language: string) => string): Sources =>
  Object.fromEntries(Object.entries(sources).map(([language, text]) => [language, change(text, language)]));

function readJson(text = ''): FormValue | undefined {
  const { value, diagnostics } = parseJson('', text.trim() || '{}');
  return diagnostics.length === 0 && isRecord(value) ? value : undefined;
}

export const jsonFormat: Format = {
  read: (sources) => readJson(sources['']),
  write: (sources, value) => mapSources(sources, (text) => updateJson(text, value)),
  pathOf: ({ path = [] }) => path,
};

/** The value is `{ "home.hero.title": { tr, en } }`. */
export const messagesFormat: Format = {
  read(sources) {
    const value: Record<string, Record<string, unknown>> = {};
    for (const [language, text] of Object.entries(sources)) {
      const messages = readJson(text);
      if (!messages) return undefined;
      for (const leaf of listLeaves(messages)) {
        const key = leaf.path.join('.');
        value[key] = { ...value[key], [language]: leaf.value };
      }
    }
    return value;
  },
  write(sources, value) {
    const saved = this.read(sources) ?? {};
    return mapSources(sources, (text, language) => {
      const keys = [...new Set([...Object.keys(saved), ...Object.keys(value)])];
      const changed = keys.filter((key) => valueAt(saved, [key, language]) !== valueAt(value, [key, language]));
      let messages = readJson(text) ?? {};
      for (const key of changed) messages = withValue(messages, key.split('.'), valueAt(value, [key, language]));
      return updateJson(text, messages);
    });
  },
  pathOf: ({ path }, language) => (path?.length ? [path.join('.'), language] : []),
};

/** The front matter keys that every language's file has. All other keys are shared, and stored in only one file. */
const PER_LANGUAGE_KEYS = ['title', 'sample'];

function readMarkdown(text: string): { frontMatter?: FormValue; yaml: string; head: string; body: string } {
  const [head = '', , yaml = ''] = FRONT_MATTER.exec(text) ?? [];
  const { value, diagnostics } = parseFrontMatter('', text);
  const frontMatter = diagnostics.length === 0 && isRecord(value) ? value : undefined;
  return { frontMatter, yaml, head, body: text.slice(head.length) };
}

/** Changes only the values that differ, so that comments and formatting survive. */
function patchYaml(document: Document, before: unknown, after: unknown, path: FieldPath = []): void {
  if (isEqual(before, after)) return;
  const canPatchInPlace = Array.isArray(before)
    ? Array.isArray(after) && after.length >= before.length
    : isRecord(before) && isRecord(after);
  if (after === undefined) return void document.deleteIn(path);
  // Forget the old value's quoting style, so that the new one is quoted only if necessary.
  const old = document.getIn(path, true);
  if (isScalar(old)) old.type = undefined;
  if (!canPatchInPlace) return document.setIn(path, after);
  for (const key of new Set([...Object.keys(before as object), ...Object.keys(after as object)])) {
    const step = Array.isArray(before) ? Number(key) : key;
    patchYaml(document, valueAt(before, [step]), valueAt(after, [step]), [...path, step]);
  }
}

function writeMarkdown(text: string, frontMatter: FormValue, body: string): string {
  const old = readMarkdown(text);
  const document = old.yaml.trim() ? parseDocument(old.yaml) : new Document({});
  patchYaml(document, old.frontMatter, frontMatter);
  const written = Object.keys(frontMatter).length > 0 ? `---\n${document.toString({ lineWidth: 0 })}---\n` : '';
  const head = isEqual(old.frontMatter, frontMatter) ? old.head : written;
  const blankLine = head ? '\n' : '';
  if (body.trim() !== old.body.trim()) return `${head}${blankLine}${body.trim()}\n`;
  return old.head ? head + old.body : head + blankLine + old.body;
}

const pickShared = (frontMatter: FormValue = {}): FormValue =>
  Object.fromEntries(Object.entries(frontMatter).filter(([key]) => !PER_LANGUAGE_KEYS.includes(key)));

/** The language whose file stores the shared keys. */
function findMainLanguage(sources: Sources): string | undefined {
  const hasSharedKeys = (text: string): boolean => Object.keys(pickShared(readMarkdown(text).frontMatter)).length > 0;
  return Object.keys(sources).find((language) => hasSharedKeys(sources[language] ?? '')) ?? Object.keys(sources)[0];
}

/** The value is the shared front matter, with `title` and `body` by language. */
export const markdownFormat: Format = {
  read(sources) {
    let value = pickShared(readMarkdown(sources[findMainLanguage(sources) ?? ''] ?? '').frontMatter);
    for (const [language, text] of Object.entries(sources)) {
      const { frontMatter, body } = readMarkdown(text);
      if (!frontMatter) return undefined;
      value = withValue(value, ['title', language], frontMatter.title);
      value = withValue(value, ['body', language], body.trim() || undefined);
      if (frontMatter.sample) value.sample = true;
    }
    return value;
  },
  write(sources, { body, ...value }) {
    const main = findMainLanguage(sources);
    return mapSources(sources, (text, language) => {
      const old = readMarkdown(text).frontMatter ?? {};
      const own = { title: valueAt(value, ['title', language]), sample: value.sample && old.sample };
      const frontMatter = withValue({ ...own, ...pickShared(language === main ? value : old) }, ['title'], own.title);
      return writeMarkdown(text, frontMatter, String(valueAt(body, [language]) ?? ''));
    });
  },
  pathOf({ code, path = [] }, language) {
    if (path[0] === 'title' || code === 'noFrontMatterTitle') return ['title', language];
    return path.length > 0 ? path : ['body', language];
  },
};
