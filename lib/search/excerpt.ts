import type { Piece } from './types';
import { fold, wordsOf } from './words';

const WORDS_SHOWN = 22;
const WORDS_BEFORE = 5;

/** The stretch of a text that holds the most of the terms, which are folded. */
export function excerptOf(text: string, terms: string[], language: string): Piece[] {
  const words = wordsOf(text, language).map((word) => ({ ...word, term: fold(word.word, language) }));
  const hits = words.flatMap(({ term }, index) => (terms.includes(term) ? index : []));
  const worth = (hit: number): number =>
    new Set(
      hits.filter((other) => other >= hit && other < hit + WORDS_SHOWN - WORDS_BEFORE).map((at) => words[at]?.term),
    ).size;
  const best = [...hits].sort((a, b) => worth(b) - worth(a))[0] ?? 0;
  const first = best < WORDS_SHOWN / 2 ? 0 : best - WORDS_BEFORE;
  const shown = words.slice(first, first + WORDS_SHOWN);

  const pieces: Piece[] = first > 0 ? [{ text: '… ', found: false }] : [];
  let from = first > 0 ? (shown[0]?.start ?? 0) : 0;
  for (const { start, end } of shown.filter(({ term }) => terms.includes(term))) {
    pieces.push({ text: text.slice(from, start), found: false }, { text: text.slice(start, end), found: true });
    from = end;
  }
  const isCut = first + WORDS_SHOWN < words.length;
  return [...pieces, { text: isCut ? `${text.slice(from, shown.at(-1)?.end)} …` : text.slice(from), found: false }];
}
