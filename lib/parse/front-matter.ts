import { isNode, isScalar, parseDocument, visit, type Document } from 'yaml';
import { LIMITS } from '@/lib/model/limits';
import { createDiagnostic, type FieldPath, type Diagnostic } from '@/lib/model/diagnostics';
import type { DataSource } from './json-source';
import { lineAt } from './json-syntax';
import { findLineBeyondLimits } from './markdown-prepare';

export const FRONT_MATTER = /^(\s*---[ \t]*\n)((?:[^]*?\n)?)---[ \t]*(?:\n|$)/;

/** These are strings even when they look like numbers, as in `title: 1878`. */
const TEXT_KEYS = ['title', 'id', 'replyTo'];

export interface MarkdownSource extends DataSource {
  /** The text with empty lines in place of the front matter, so that its line numbers match the file's. */
  body: string;
}

function unreadable(error: Diagnostic): MarkdownSource {
  return { value: undefined, diagnostics: [error], lineOf: () => 1, body: '' };
}

/** Finds the first syntax error, or else the first valid YAML that does not mean what a person would expect. */
function findErrorOffset(document: Document, yaml: string): number | undefined {
  const offsets = document.errors.map(({ pos }) => pos[0]);
  visit(document, {
    // A text that begins with * is read as an alias, and aliases can expand a small file into a huge one.
    Alias(_, { range }) {
      offsets.push(range?.[0] ?? 0);
    },
    Pair(_, { key, value }) {
      if (!isScalar(key)) return;
      // Between { and }, a comma in a text turns the rest of the text into a key without a value.
      if (value === null) offsets.push(key.range?.[0] ?? 0);
      if (!isScalar(value) || value.type !== 'PLAIN') return;
      // The end of "Piste #1" would be read as a comment. A real comment has a space after its #.
      const hasComment = /^[ \t]+#/.test(yaml.slice(value.range?.[1]));
      if (hasComment && (key.value === 'title' || /^\S/.test(value.comment ?? ''))) offsets.push(value.range?.[0] ?? 0);
    },
  });
  return offsets[0];
}

function keepTextKeysAsStrings(document: Document): void {
  visit(document, {
    Pair(_, { key, value }) {
      const isTextKey = isScalar(key) && TEXT_KEYS.includes(String(key.value));
      if (isTextKey && isScalar(value) && typeof value.value === 'number') value.value = value.source;
    },
  });
}

/** Splits a Markdown file into the data of its front matter, which is optional, and its text. */
export function parseFrontMatter(file: string, text: string): MarkdownSource {
  const line = findLineBeyondLimits(text);
  if (line) return unreadable(createDiagnostic('tooDeep', { file, line }, LIMITS));
  const [frontMatter = '', opening = '', yaml = ''] = FRONT_MATTER.exec(text) ?? [];
  const lacksFence = !frontMatter && /^title: /m.test(text) && !/^# /m.test(text);
  if (lacksFence) return unreadable(createDiagnostic('frontMatterFence', { file, line: 1 }));

  const document = parseDocument(yaml);
  const lineOfOffset = (offset: number): number => lineAt(text, opening.length + offset);

  function lineOf(path: FieldPath): number {
    if (path.length === 0) return 1;
    const node = document.getIn(path, true);
    return isNode(node) ? lineOfOffset(node.range?.[0] ?? 0) : lineOf(path.slice(0, -1));
  }

  const body = frontMatter.replace(/[^\n]/g, '') + text.slice(frontMatter.length);
  const errorOffset = findErrorOffset(document, yaml);
  if (errorOffset !== undefined) {
    const diagnostics = [createDiagnostic('frontMatter', { file, line: lineOfOffset(errorOffset) })];
    return { value: undefined, diagnostics, lineOf, body };
  }
  keepTextKeysAsStrings(document);
  return { value: document.toJS() ?? {}, diagnostics: [], lineOf, body };
}
