// How each sort of file becomes a form's value, and takes it back.
import isEqual from 'fast-deep-equal';
import { Document, isScalar, parseDocument } from 'yaml';
import { updateJson } from '@/lib/json/edit';
import type { KeyPath, Problem } from '@/lib/model/problems';
import { isRecord, leavesOf, valueAt } from '@/lib/model/values';
import { FRONT_MATTER, parseFrontMatter } from '@/lib/parse/front-matter';
import { parseJson } from '@/lib/parse/json-source';
import { withValue, type FormValue } from './values';

/** An entry's files by language, the first language first. An entry of one file has it under ''. */
export type Sources = Record<string, string>;

export interface Format {
  extension: 'json' | 'md';
  /** Undefined when a file's syntax is broken, so that a form could lose part of it. */
  read(sources: Sources): FormValue | undefined;
  write(sources: Sources, value: FormValue): Sources;
  /** Where in the form a problem of one language's file belongs. */
  pathOf(problem: Problem, language: string): KeyPath;
}

const mapSources = (sources: Sources, change: (text: string, language: string) => string): Sources =>
  Object.fromEntries(Object.entries(sources).map(([language, text]) => [language, change(text, language)]));

function readJson(text = ''): FormValue | undefined {
  const { value, problems } = parseJson('', text.trim() || '{}');
  return problems.length === 0 && isRecord(value) ? value : undefined;
}

export const jsonFormat: Format = {
  extension: 'json',
  read: (sources) => readJson(sources['']),
  write: (sources, value) => mapSources(sources, (text) => updateJson(text, value)),
  pathOf: ({ path = [] }) => path,
};

/** The value is `{ "home.hero.title": { tr, en } }`. */
export const messagesFormat: Format = {
  extension: 'json',
  read(sources) {
    const value: Record<string, Record<string, unknown>> = {};
    for (const [language, text] of Object.entries(sources)) {
      const messages = readJson(text);
      if (!messages) return undefined;
      for (const leaf of leavesOf(messages)) (value[leaf.path.join('.')] ??= {})[language] = leaf.value;
    }
    return value;
  },
  write(sources, value) {
    const saved = this.read(sources) ?? {};
    return mapSources(sources, (text, language) => {
      const keys = [...new Set([...Object.keys(saved), ...Object.keys(value)])];
      const changed = keys.filter((key) => valueAt(saved, [key, language]) !== valueAt(value, [key, language]));
      const set = (messages: FormValue, key: string): FormValue =>
        withValue(messages, key.split('.'), valueAt(value, [key, language]));
      return updateJson(text, changed.reduce(set, readJson(text) ?? {}));
    });
  },
  pathOf: ({ path }, language) => (path?.length ? [path.join('.'), language] : []),
};

/** What each language's file says for itself. All other facts are in one of them. */
const OWN = ['title', 'sample'];

function readMarkdown(text: string): { facts?: FormValue; yaml: string; head: string; body: string } {
  const [head = '', , yaml = ''] = FRONT_MATTER.exec(text) ?? [];
  const { value, problems } = parseFrontMatter('', text);
  return {
    facts: problems.length === 0 && isRecord(value) ? value : undefined,
    yaml,
    head,
    body: text.slice(head.length),
  };
}

function patchYaml(document: Document, before: unknown, after: unknown, path: KeyPath = []): void {
  if (isEqual(before, after)) return;
  const isAlike = Array.isArray(before)
    ? Array.isArray(after) && after.length >= before.length
    : isRecord(before) && isRecord(after);
  if (after === undefined) return void document.deleteIn(path);
  // A new text gets quotation marks only if it needs them.
  const old = document.getIn(path, true);
  if (isScalar(old)) old.type = undefined;
  if (!isAlike) return document.setIn(path, after);
  for (const key of new Set([...Object.keys(before as object), ...Object.keys(after as object)])) {
    const step = Array.isArray(before) ? Number(key) : key;
    patchYaml(document, valueAt(before, [step]), valueAt(after, [step]), [...path, step]);
  }
}

function writeMarkdown(text: string, facts: FormValue, body: string): string {
  const old = readMarkdown(text);
  const document = old.yaml.trim() ? parseDocument(old.yaml) : new Document({});
  patchYaml(document, old.facts, facts);
  const written = Object.keys(facts).length > 0 ? `---\n${document.toString({ lineWidth: 0 })}---\n` : '';
  const head = isEqual(old.facts, facts) ? old.head : written;
  if (body.trim() === old.body.trim()) return head + (head && !old.head ? '\n' : '') + old.body;
  return `${head}${head && '\n'}${body.trim()}\n`;
}

const sharedFacts = (facts: FormValue = {}): FormValue =>
  Object.fromEntries(Object.entries(facts).filter(([key]) => !OWN.includes(key)));

/** The language whose file holds the shared facts. */
function mainOf(sources: Sources): string | undefined {
  const holds = (text: string): boolean => Object.keys(sharedFacts(readMarkdown(text).facts)).length > 0;
  return Object.keys(sources).find((language) => holds(sources[language] ?? '')) ?? Object.keys(sources)[0];
}

/** The value is the shared facts, with `title` and `body` by language. */
export const markdownFormat: Format = {
  extension: 'md',
  read(sources) {
    let value = sharedFacts(readMarkdown(sources[mainOf(sources) ?? ''] ?? '').facts);
    for (const [language, text] of Object.entries(sources)) {
      const { facts, body } = readMarkdown(text);
      if (!facts) return undefined;
      value = withValue(value, ['title', language], facts.title);
      value = withValue(value, ['body', language], body.trim() || undefined);
      if (facts.sample) value.sample = true;
    }
    return value;
  },
  write(sources, { body, ...value }) {
    const main = mainOf(sources);
    return mapSources(sources, (text, language) => {
      const old = readMarkdown(text).facts ?? {};
      const own = { title: valueAt(value, ['title', language]), sample: value.sample && old.sample };
      const facts = withValue({ ...own, ...sharedFacts(language === main ? value : old) }, ['title'], own.title);
      return writeMarkdown(text, facts, String(valueAt(body, [language]) ?? ''));
    });
  },
  pathOf({ code, path = [] }, language) {
    if (path[0] === 'title' || code === 'noTitleFact') return ['title', language];
    return path.length > 0 ? path : ['body', language];
  },
};
