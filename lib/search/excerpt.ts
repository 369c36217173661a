import type { ExcerptSegment } from './types';
import { fold, tokenize } from './words';

const WORDS_SHOWN = 22;
const WORDS_BEFORE = 5;

/** The passage of a text that contains the most search terms. The terms must have been through `fold`. */
export function buildExcerpt(text: string, terms: string[], language: string): ExcerptSegment[] {
  const words = tokenize(text, language).map((word) => ({ ...word, term: fold(word.word, language) }));
  const hitIndexes = words.flatMap(({ term }, index) => (terms.includes(term) ? index : []));
  function countTermsFrom(hit: number): number {
    const following = words.slice(hit, hit + WORDS_SHOWN - WORDS_BEFORE);
    return new Set(terms.filter((term) => following.some((word) => word.term === term))).size;
  }
  const best = [...hitIndexes].sort((a, b) => countTermsFrom(b) - countTermsFrom(a))[0] ?? 0;
  const first = best < WORDS_SHOWN / 2 ? 0 : best - WORDS_BEFORE;
  const shown = words.slice(first, first + WORDS_SHOWN);

  const segments: ExcerptSegment[] = first > 0 ? [{ text: '… ', isMatch: false }] : [];
  let from = first > 0 ? (shown[0]?.start ?? 0) : 0;
  for (const { start, end } of shown.filter(({ term }) => terms.includes(term))) {
    segments.push({ text: text.slice(from, start), isMatch: false }, { text: text.slice(start, end), isMatch: true });
    from = end;
  }
  const isTruncated = first + WORDS_SHOWN < words.length;
  const tail = isTruncated ? `${text.slice(from, shown.at(-1)?.end)} …` : text.slice(from);
  return [...segments, { text: tail, isMatch: false }];
}
