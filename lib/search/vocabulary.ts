import type { Stemmer } from './stemmers';
import { fold } from './words';

/** A shorter stem would join words that have nothing in common. */
const SHORTEST_STEM = 3;
/** These languages join nouns into one word: "Skipass" is a "Pass". */
const COMPOUNDING = ['de', 'nl', 'sv', 'da', 'fi'];
const SHORTEST_PART = 4;

/** Given a text's lower-case words, it tells which of them, folded, a typed word stands for. */
export function formsAmong(words: Set<string>, language: string, stemmer?: Stemmer): (typed: string) => string[] {
  const stemsOf = (word: string): string[] => [
    word,
    ...(stemmer?.(word) ?? []).filter((stem) => stem.length >= SHORTEST_STEM),
  ];
  const entries = [...words].map((word) => {
    const stems = stemsOf(word);
    return { folded: fold(word, language), stems, plainStems: stems.map((stem) => fold(stem, language)) };
  });

  return (typed) => {
    const term = fold(typed, language);
    // Typed without its accents, a word still has the stems of its right spelling.
    const spellings = entries.filter(({ folded }) => folded === term);
    const stems = new Set([...stemsOf(typed), ...spellings.flatMap((entry) => entry.stems)]);
    // Where the text lacks that very form, the accents of the stems must not count.
    const plainStems = spellings.length > 0 ? [] : stemsOf(typed).map((stem) => fold(stem, language));
    const parts = COMPOUNDING.includes(language)
      ? [term, ...stems].filter(({ length }) => length >= SHORTEST_PART)
      : [];

    const forms = entries.filter(
      (entry) =>
        entry.folded === term ||
        entry.plainStems.some((stem) => plainStems.includes(stem)) ||
        entry.stems.some((stem) => stems.has(stem) || parts.some((part) => stem.endsWith(part))) ||
        (parts.length > 0 && entry.folded.startsWith(term)),
    );
    // Without a stemmer a word's start stands in for its stem. With one, it serves a word that is still being typed.
    const found = stemmer && forms.length > 0 ? forms : entries.filter(({ folded }) => folded.startsWith(term));
    return [...new Set(found.map(({ folded }) => folded))];
  };
}
