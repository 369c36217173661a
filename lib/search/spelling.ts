// What a guest may have meant by a word that the search does not know.
import { distance } from 'fastest-levenshtein';
import { MIN_COMPOUND_PART_LENGTH, type Entry, type Language } from './language';

const MIN_LENGTH_FOR_TYPO = 5;
/** Too many shorter words are one letter from another, as "court" is from "count". Those are corrected only to a topic. */
const MIN_LENGTH_FOR_ANY_CORRECTION = 7;
const MIN_LENGTH_FOR_TWO_TYPOS = 10;
const VOWELS = /[aeiouyаеиоуыэюя]/g;
/** Letters that may join the parts of a compound, as in "Frühstück-s-zeiten". */
const COMPOUND_JOINTS = ['', 's', 'n', 'e', 'en', 'er', 'es'];
const MAX_COMPOUND_PARTS = 3;
/** A shorter last part says too little without the first: a "Kegelbahn" is no train. */
const MIN_KNOWN_END_LENGTH = 7;

function isTypo(typed: string, known: string): boolean {
  if (Math.min(typed.length + 1, known.length) < MIN_LENGTH_FOR_TYPO || Math.abs(typed.length - known.length) > 2)
    return false;
  const edits = distance(typed, known);
  if (edits !== 2) return edits < 2;
  const sortLetters = (word: string): string => [...word].sort().join('');
  const isSwap = sortLetters(typed) === sortLetters(known);
  return isSwap || (typed.length >= MIN_LENGTH_FOR_TWO_TYPOS && typed[0] === known[0]);
}

/** The ending that a stem has lost may hide a second difference, so a short stem may differ only in a vowel. */
function isTypoInStem(typed: string, known: string): boolean {
  if (typed.length < MIN_LENGTH_FOR_TYPO || !isTypo(typed, known)) return false;
  return typed.length >= MIN_LENGTH_FOR_ANY_CORRECTION || typed.replace(VOWELS, '') === known.replace(VOWELS, '');
}

export function findCorrections({ term, foldedStems }: Entry, knownWords: Entry[], language: Language): Entry[] {
  if (/\d/.test(term)) return [];
  const candidates = term.length < MIN_LENGTH_FOR_ANY_CORRECTION ? language.topicWords : knownWords;
  const words = candidates.filter((other) => isTypo(term, other.term));
  if (words.length > 0) return words;
  return candidates.filter((other) =>
    foldedStems.some((stem) => other.foldedStems.some((known) => isTypoInStem(stem, known))),
  );
}

/** The longest word with a topic that begins a word or ends a compound, whose other part is unknown. */
export function findKnownPart({ term }: Entry, { code, topicWords, formsCompounds }: Language): Entry[] {
  // Turkish has more endings than the search knows. Elsewhere, a longer word is another word.
  if (!formsCompounds && code !== 'tr') return [];
  const isStart = (part: string): boolean => part.length >= MIN_COMPOUND_PART_LENGTH && term.startsWith(part);
  const isEnd = (part: string): boolean => formsCompounds && part.length >= MIN_KNOWN_END_LENGTH && term.endsWith(part);
  const parts = topicWords.filter((other) => isStart(other.term) || isEnd(other.term));
  return parts.sort((a, b) => b.term.length - a.term.length).slice(0, 1);
}

/** The returned function gives the known words that a compound consists of, or undefined if it is none. */
export function createCompoundSplitter(knownWords: Entry[], language: Language): (word: string) => Entry[] | undefined {
  const knownStems = new Set(knownWords.flatMap(({ foldedStems }) => foldedStems));
  const joints = language.formsCompounds ? COMPOUND_JOINTS : [''];

  function isKnown({ term, foldedStems }: Entry): boolean {
    if (term.length < MIN_COMPOUND_PART_LENGTH) return language.topicWords.some((other) => other.term === term);
    return foldedStems.some((stem) => knownStems.has(stem));
  }

  /** Parts that have a topic are the most likely, and then fewer parts. */
  function getCost(parts: Entry[]): number {
    return parts.length + 2 * parts.filter((part) => language.getTopics(part).length === 0).length;
  }

  function split(word: string, maxParts: number): Entry[] | undefined {
    const splits = [...word].flatMap((_, length) => {
      const first = language.getEntry(word.slice(0, length));
      const fittingJoints = isKnown(first) ? joints.filter((joint) => word.startsWith(joint, length)) : [];
      return fittingJoints.flatMap((joint) => {
        const rest = word.slice(length + joint.length);
        const others = isKnown(language.getEntry(rest))
          ? [language.getEntry(rest)]
          : maxParts > 2 && split(rest, maxParts - 1);
        return others ? [[first, ...others]] : [];
      });
    });
    return splits.sort((a, b) => getCost(a) - getCost(b))[0];
  }

  return (word) => {
    const parts = split(word, MAX_COMPOUND_PARTS);
    // In other languages, only a missing space joins two words: "skirental", but not "password".
    return language.formsCompounds || parts?.every((part) => language.getTopics(part).length > 0) ? parts : undefined;
  };
}
