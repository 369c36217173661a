// Splits a Markdown text into its top-level blocks, and remembers how each one was written.
import type { JSONContent } from '@tiptap/core';
import { cleanText } from '@/lib/parse/clean-text';
import { lexBlocks } from '@/lib/parse/markdown-lexer';
import { COMMENT, prepareMarkdown } from '@/lib/parse/markdown-prepare';
import { readBlock } from './read-block';

export interface SourceBlock {
  node: JSONContent;
  source: string;
  /** The white space between the previous block and this one. */
  spaceBefore: string;
}

export interface SourceDocument {
  blocks: SourceBlock[];
  spaceAfter: string;
}

/** A block's place in the text, from the offset of its first character to the offset after its last. */
interface Span {
  node: JSONContent;
  start: number;
  end: number;
}

const countLineEnds = (text: string): number => text.split('\n').length - 1;

/** Puts each comment on one line without changing any offset, so that no block begins or ends inside a comment. */
function flattenComments(markdown: string): string {
  return markdown.replace(COMMENT, (comment) => comment.replace(/\n(?!$)/g, ' '));
}

function findLines(text: string): { start: number; end: number }[] {
  let end = -1;
  return text.split('\n').map((line) => {
    const start = end + 1;
    end = start + line.length;
    return { start, end };
  });
}

function findVisibleBlocks(markdown: string, language: string): Span[] {
  const flattened = flattenComments(markdown);
  const lines = findLines(flattened);
  const { text, lineOf } = prepareMarkdown(cleanText(flattened));
  const spans: Span[] = [];
  let offset = 0;
  let line = 1;
  for (const token of lexBlocks(text)) {
    const written = token.raw.trim();
    // The lexer drops a repeated link definition, so a token may begin later than the previous one ends.
    const start = Math.max(offset, text.indexOf(written, offset));
    const firstLine = line + countLineEnds(text.slice(offset, start));
    line = firstLine + countLineEnds(written);
    offset = start + written.length;
    const node = readBlock(token, language);
    const first = lines[lineOf(firstLine) - 1];
    if (node && first) spans.push({ node, start: first.start, end: lines[lineOf(line) - 1]?.end ?? markdown.length });
  }
  return spans;
}

/** Whatever stands between two visible blocks, such as a comment, becomes a note that only the editor shows. */
function findNote(markdown: string, from: number, to: number): Span[] {
  const between = markdown.slice(from, to);
  const source = between.trim();
  const start = from + between.indexOf(source);
  return source ? [{ node: { type: 'note', attrs: { source } }, start, end: start + source.length }] : [];
}

/** Comments inside a block travel with it, so that they can be written below it once it is edited. */
function withComments(node: JSONContent, source: string): JSONContent {
  const comments = [...source.matchAll(COMMENT)].filter(([, code]) => !code).map(([comment]) => comment.trim());
  return comments.length > 0 ? { ...node, attrs: { ...node.attrs, comments: comments.join('\n') } } : node;
}

export function readDocument(markdown: string, language: string): SourceDocument {
  const visible = findVisibleBlocks(markdown, language);
  const spans = [
    ...visible.flatMap((span, index) => [...findNote(markdown, visible[index - 1]?.end ?? 0, span.start), span]),
    ...findNote(markdown, visible.at(-1)?.end ?? 0, markdown.length),
  ];
  const blocks = spans.map(({ node, start, end }, index) => {
    const source = markdown.slice(start, end);
    return {
      node: node.type === 'note' ? node : withComments(node, source),
      source,
      spaceBefore: markdown.slice(spans[index - 1]?.end ?? 0, start),
    };
  });
  return { blocks, spaceAfter: markdown.slice(spans.at(-1)?.end ?? 0) };
}
