import type { Stemmer } from './stemmers';
import { fold } from './words';

/** A shorter stem would match unrelated words. */
const MIN_STEM_LENGTH = 3;
/** These languages form compound nouns, so a search for "Pass" should find "Skipass". */
const COMPOUNDING_LANGUAGES = ['de', 'nl', 'sv', 'da', 'fi'];
const MIN_COMPOUND_PART_LENGTH = 4;

/** Takes the indexed words in lower case. The returned function lists those that match a typed word, folded. */
export function createFormFinder(words: Set<string>, language: string, stemmer?: Stemmer): (typed: string) => string[] {
  const getStems = (word: string): string[] => [
    word,
    ...(stemmer?.(word) ?? []).filter((stem) => stem.length >= MIN_STEM_LENGTH),
  ];
  const entries = [...words].map((word) => {
    const stems = getStems(word);
    return { folded: fold(word, language), stems, foldedStems: stems.map((stem) => fold(stem, language)) };
  });

  return (typed) => {
    const term = fold(typed, language);
    // A word typed without its accents also gets the stems of its correct spelling.
    const spellings = entries.filter(({ folded }) => folded === term);
    const stems = new Set([...getStems(typed), ...spellings.flatMap((entry) => entry.stems)]);
    // If that exact form is not indexed, compare the stems without their accents.
    const foldedStems = spellings.length > 0 ? [] : getStems(typed).map((stem) => fold(stem, language));
    const compoundParts = COMPOUNDING_LANGUAGES.includes(language)
      ? [term, ...stems].filter(({ length }) => length >= MIN_COMPOUND_PART_LENGTH)
      : [];

    const forms = entries.filter(
      (entry) =>
        entry.folded === term ||
        entry.foldedStems.some((stem) => foldedStems.includes(stem)) ||
        entry.stems.some((stem) => stems.has(stem) || compoundParts.some((part) => stem.endsWith(part))) ||
        (compoundParts.length > 0 && entry.folded.startsWith(term)),
    );
    // Fall back to prefix matching if there is no stemmer, or for a word that is still being typed.
    const found = stemmer && forms.length > 0 ? forms : entries.filter(({ folded }) => folded.startsWith(term));
    return [...new Set(found.map(({ folded }) => folded))];
  };
}
