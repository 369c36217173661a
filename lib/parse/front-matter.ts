import { isNode, isScalar, parseDocument, visit } from 'yaml';
import { LIMITS } from '@/lib/model/limits';
import { problem, type KeyPath } from '@/lib/model/problems';
import type { DataSource } from './json-source';
import { lineAt } from './json-syntax';
import { lineBeyondLimits } from './markdown-prepare';

export const FRONT_MATTER = /^(\s*---[ \t]*\n)((?:[^]*?\n)?)---[ \t]*(?:\n|$)/;

/** These are texts even when they look like numbers, as in `title: 1878`. */
const TEXT_KEYS = ['title', 'id', 'replyTo'];

export interface MarkdownSource extends DataSource {
  /** With empty lines in place of the front matter, so that its lines keep their numbers. */
  body: string;
}

/** A Markdown file's facts and text. Without front matter it has no facts. */
export function parseFrontMatter(file: string, text: string): MarkdownSource {
  const line = lineBeyondLimits(text);
  if (line)
    return { value: undefined, problems: [problem('tooDeep', { file, line }, LIMITS)], lineOf: () => 1, body: '' };
  const [whole = '', opening = '', yaml = ''] = FRONT_MATTER.exec(text) ?? [];
  if (!whole && /^title: /m.test(text) && !/^# /m.test(text))
    return { value: undefined, problems: [problem('frontMatterFence', { file, line: 1 })], lineOf: () => 1, body: '' };
  const document = parseDocument(yaml);
  const lineOfOffset = (offset: number): number => lineAt(text, opening.length + offset);

  function lineOf(path: KeyPath): number {
    const node = path.length > 0 && document.getIn(path, true);
    if (isNode(node)) return lineOfOffset(node.range?.[0] ?? 0);
    return path.length > 0 ? lineOf(path.slice(0, -1)) : 1;
  }

  // An alias could make a small file unfold into a huge one, and a text that begins with * is read as one.
  const offsets = document.errors.map(({ pos }) => pos[0]);
  visit(document, {
    Alias: (_, { range }) => void offsets.push(range?.[0] ?? 0),
    Pair: (_, { key, value }) => {
      if (!isScalar(key)) return;
      // Between { and }, what follows a comma in a text becomes a key of its own.
      if (value === null) offsets.push(key.range?.[0] ?? 0);
      if (!isScalar(value) || value.type !== 'PLAIN') return;
      // "Piste #1" would lose its end as a comment.
      const isCut =
        /^[ \t]+#/.test(yaml.slice(value.range?.[1])) && (key.value === 'title' || /^\S/.test(value.comment ?? ''));
      if (isCut) offsets.push(value.range?.[0] ?? 0);
      if (typeof value.value === 'number' && TEXT_KEYS.includes(String(key.value))) value.value = value.source;
    },
  });
  const [fault] = offsets;
  return {
    value: fault === undefined ? (document.toJS() ?? {}) : undefined,
    problems: fault === undefined ? [] : [problem('frontMatter', { file, line: lineOfOffset(fault) })],
    lineOf,
    body: whole.replace(/[^\n]/g, '') + text.slice(whole.length),
  };
}
