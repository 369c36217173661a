// Writes the text inside a block, on one line.
import type { JSONContent } from '@tiptap/core';
import { lexInline } from '@/lib/parse/markdown-lexer';
import { prepareMarkdown } from '@/lib/parse/markdown-prepare';
import { fingerprint, splitEdges, toCharacters, type Character } from './characters';
import { escapeLineStart, escapeText, toEntity, writeCode, writeTarget } from './escape';
import { readInline } from './read-inline';

interface Style {
  /** By mark, from the outermost to the innermost. A mark that is not listed is not written. */
  delimiters: Record<string, string>;
  /** Writes a letter that touches a delimiter from outside as an entity, which lets emphasis begin or end in a word. */
  separatesLetters?: boolean;
}

/**
 * Whether a delimiter counts depends on the characters around it, and Markdown cannot express every overlap of marks.
 * So these styles are tried in turn, until one reads back correctly. The last ones give up formatting, but never text.
 */
const STYLES: Style[] = [
  { delimiters: { bold: '**', italic: '*', strike: '~~' } },
  { delimiters: { bold: '**', italic: '_', strike: '~~' } },
  { delimiters: { bold: '**', italic: '_', strike: '~~' }, separatesLetters: true },
  { delimiters: { strike: '~~', italic: '*', bold: '__' }, separatesLetters: true },
  { delimiters: { bold: '**', italic: '_' }, separatesLetters: true },
  { delimiters: { bold: '**' }, separatesLetters: true },
  { delimiters: {} },
];

/** Groups neighbours that have the same key. */
function splitRuns(characters: Character[], keyOf: (character: Character) => unknown): [Character, ...Character[]][] {
  const runs: [Character, ...Character[]][] = [];
  for (const character of characters) {
    const run = runs.at(-1);
    if (run && keyOf(run[0]) === keyOf(character)) run.push(character);
    else runs.push([character]);
  }
  return runs;
}

const textOf = (characters: Character[]): string => characters.map(({ text }) => text).join('');

/** Wraps a run in markup. White space moves outside, where it does not stop a delimiter from counting. */
function wrap(run: Character[], write: (inner: Character[]) => string): string {
  const [before, inner, after] = splitEdges(run);
  return escapeText(textOf(before)) + (inner.length > 0 ? write(inner) : '') + escapeText(textOf(after));
}

function writePlain(characters: Character[]): string {
  const runs = splitRuns(characters, ({ marks, isPlaceholder }) =>
    isPlaceholder ? 'placeholder' : marks.includes('code'),
  );
  const parts = runs.map((run) => {
    if (run[0].isPlaceholder) return textOf(run);
    return run[0].marks.includes('code') ? wrap(run, (code) => writeCode(textOf(code))) : escapeText(textOf(run));
  });
  return parts.join('');
}

const FIRST_LETTER = /^[^\s!-/:-@[-`{-~]/u;
const LAST_LETTER = /[^\s!-/:-@[-`{-~]$/u;

function writeEmphasis(characters: Character[], style: Style, depth = 0): string {
  const [mark, delimiter] = Object.entries(style.delimiters)[depth] ?? [];
  if (!mark) return writePlain(characters);
  const writeInner = (inner: Character[]): string => writeEmphasis(inner, style, depth + 1);
  const runs = splitRuns(characters, ({ marks }) => marks.includes(mark));
  const parts = runs.map((run, index) => {
    if (run[0].marks.includes(mark)) return wrap(run, (inner) => delimiter + writeInner(inner) + delimiter);
    let text = writeInner(run);
    if (style.separatesLetters && index > 0) text = text.replace(FIRST_LETTER, toEntity);
    if (style.separatesLetters && index < runs.length - 1) text = text.replace(LAST_LETTER, toEntity);
    return text;
  });
  return parts.join('');
}

/** An address in a link's text cannot become a link of its own, so it needs no escapes. */
function unescapeAddresses(label: string): string {
  return label.replace(/\\(.)/g, (escaped, character: string) => ('@.:'.includes(character) ? character : escaped));
}

function writeLinks(characters: Character[], style: Style): string {
  let line = '';
  for (const run of splitRuns(characters, ({ href }) => href)) {
    const { href } = run[0];
    // An exclamation mark would turn the link after it into a picture.
    if (href) line = line.replace(/!$/, '\\!');
    line += href
      ? wrap(run, (inner) => `[${unescapeAddresses(writeEmphasis(inner, style))}](${writeTarget(href)})`)
      : writeEmphasis(run, style);
  }
  return line;
}

function readsBackAs(line: string, characters: Character[], { delimiters }: Style): boolean {
  const isWritten = (mark: string): boolean => mark === 'code' || mark in delimiters;
  const expected = characters.map((character) => ({ ...character, marks: character.marks.filter(isWritten) }));
  const read = toCharacters(readInline(lexInline(prepareMarkdown(escapeLineStart(line)).text)));
  return fingerprint(read) === fingerprint(expected);
}

export function writeInline(nodes: JSONContent[] | undefined): string {
  const characters = toCharacters(nodes);
  let line = '';
  for (const style of STYLES) {
    line = writeLinks(characters, style);
    if (readsBackAs(line, characters, style)) break;
  }
  return line;
}
