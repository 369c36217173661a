import { CELL_BREAK, LINE_BREAK, withoutColumns, type Section } from './types';

/** A shorter text may also stand earlier on the page, so it needs its neighbour. */
const DISTINCT_LENGTH = 40;
const MAX_WORDS = 30;
const CONTEXT_WORDS = 3;

/** The fragment's syntax gives the dash a meaning. */
function encode(words: string[]): string {
  return encodeURIComponent(words.join(' ')).replaceAll('-', '%2D');
}

/**
 * The section's URL with a text fragment, by which a browser scrolls to one line and highlights it. A browser that does
 * not know text fragments, or does not find the text, goes to the section's anchor.
 */
export function linkToLine({ href, title, text }: Section, lineIndex: number): string {
  if (!href.includes('#')) return href;
  const lines = withoutColumns(text).split(LINE_BREAK);
  const toCells = (some: string[]): string[] => some.flatMap((line) => line.split(CELL_BREAK)).filter(Boolean);
  const [target = title, next] = toCells(lines.slice(lineIndex));
  const previous = toCells([title, ...lines.slice(0, lineIndex)]).at(-1) ?? '';
  const start = encode(target.split(' ').slice(0, MAX_WORDS));
  if (target.length >= DISTINCT_LENGTH || !text) return `${href}:~:text=${start}`;
  if (next) return `${href}:~:text=${start},-${encode(next.split(' ').slice(0, CONTEXT_WORDS))}`;
  return `${href}:~:text=${encode(previous.split(' ').slice(-CONTEXT_WORDS))}-,${start}`;
}
