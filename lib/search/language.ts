// What the search knows about a language: the forms of a word, and the topics that words and phrases mean.
import { memoize } from '@/lib/model/memoize';
import { loadStemmer } from './stemmers';
import type { Wording } from './types';
import { fold, tokenize, type Word } from './words';

/** A shorter stem would match unrelated words. */
const MIN_STEM_LENGTH = 3;
export const MIN_COMPOUND_PART_LENGTH = 4;
/** These languages form compound nouns, so a search for "Pass" should find "Skipass". */
const COMPOUNDING_LANGUAGES = ['de', 'nl', 'sv', 'da', 'fi', 'nb', 'no'];
const HYPHENS = '-‐‑';

export interface Entry {
  /** The word without its accents. */
  term: string;
  stems: string[];
  foldedStems: string[];
}

interface Meaning {
  entry: Entry;
  /** What the word means, or the phrase that it is part of. */
  topics: string[];
  /** What the parts of a compound mean. */
  partTopics: string[];
  isStopWord: boolean;
}

export interface Token extends Word, Meaning {
  /** It belongs to the same phrase as the token before it. */
  continuesPhrase: boolean;
}

export interface Language {
  code: string;
  formsCompounds: boolean;
  hasStemmer: boolean;
  /** The single words that have a topic. */
  topicWords: Entry[];
  getEntry(word: string): Entry;
  getTopics(entry: Entry): string[];
  analyze(text: string): Token[];
}

interface Phrase {
  words: Entry[];
  topic: string;
}

function append<Item>(lists: Map<string, Item[]>, keys: string[], item: Item): void {
  for (const key of keys) lists.set(key, [...(lists.get(key) ?? []), item]);
}

function lookUp<Item>(lists: Map<string, Item[]>, keys: string[]): Item[] {
  return [...new Set(keys.flatMap((key) => lists.get(key) ?? []))];
}

/** The beginnings and ends of a word that could be parts of a compound. */
function listParts(term: string): string[] {
  const parts = [];
  for (let length = MIN_COMPOUND_PART_LENGTH; length <= term.length - MIN_STEM_LENGTH; length++) {
    parts.push(term.slice(0, length), term.slice(-length));
  }
  return parts;
}

/** Two words without the hyphen between them, so that "WiFi" finds "Wi-Fi". Undefined if there is no hyphen. */
export function joinHyphenated(text: string, first: Word, second?: Word): string | undefined {
  return second?.start === first.end + 1 && HYPHENS.includes(text.charAt(first.end))
    ? first.word + second.word
    : undefined;
}

/** Whether a token says something about what is asked for. */
export function isMeaningful({ isStopWord, topics, continuesPhrase }: Token): boolean {
  return !continuesPhrase && (!isStopWord || topics.length > 0);
}

/**
 * How many tokens from `start` on are the phrase, or 0 if they are not. A stop word may stand between two words that
 * carry meaning, so "leave skis" is found in "leave my skis".
 */
function measurePhrase(words: Entry[], tokens: Token[], start: number): number {
  const isWord = ({ foldedStems }: Entry, token?: Token): boolean =>
    foldedStems.some((stem) => token?.entry.foldedStems.includes(stem));
  let end = start;
  for (const word of words) {
    const mayBeGap = tokens[end]?.isStopWord && !tokens[end - 1]?.isStopWord && !tokens[end + 1]?.isStopWord;
    if (mayBeGap && !isWord(word, tokens[end])) end++;
    if (!isWord(word, tokens[end])) return 0;
    end++;
  }
  return end - start;
}

export async function loadLanguage(locale: string, { topics, stopWords }: Wording): Promise<Language> {
  const code = new Intl.Locale(locale).language;
  const stemmer = await loadStemmer(code);
  const formsCompounds = COMPOUNDING_LANGUAGES.includes(code);

  const getEntry = memoize((word): Entry => {
    const stems = [...new Set([word, ...(stemmer?.(word) ?? []).filter(({ length }) => length >= MIN_STEM_LENGTH)])];
    const foldedStems = stems.map((stem) => fold(stem, code));
    return { term: fold(word, code), stems, foldedStems };
  });
  const toEntries = (text: string): Entry[] => tokenize(text, code).map(({ word }) => getEntry(word));

  const stopTerms = new Set(toEntries(stopWords.join(' ')).map(({ term }) => term));
  const topicWords: Entry[] = [];
  const topicsByStem = new Map<string, string[]>();
  const topicsByTerm = new Map<string, string[]>();
  const phrasesByFirstStem = new Map<string, Phrase[]>();
  for (const [topic, texts] of Object.entries(topics)) {
    for (const words of texts.map(toEntries)) {
      const [first] = words;
      if (!first) continue;
      if (words.length > 1) append(phrasesByFirstStem, first.foldedStems, { words, topic });
      else {
        topicWords.push(first);
        // A much shorter stem is often another word: Turkish "gelin" is not "gel" with an ending.
        const shortest = Math.min(MIN_STEM_LENGTH + 1, first.term.length - 1);
        append(
          topicsByStem,
          first.foldedStems.filter(({ length }) => length >= shortest),
          topic,
        );
        append(topicsByTerm, [first.term], topic);
      }
    }
  }

  // A word that is listed as it stands has only that meaning: "parking" is not the "park".
  const getTopics = ({ term, foldedStems }: Entry): string[] =>
    topicsByTerm.get(term) ?? lookUp(topicsByStem, foldedStems);

  const describe = memoize((word): Meaning & { phrases: Phrase[] } => {
    const entry = getEntry(word);
    const isStopWord = stopTerms.has(entry.term);
    return {
      entry,
      isStopWord,
      topics: isStopWord ? [] : getTopics(entry),
      partTopics: formsCompounds ? lookUp(topicsByTerm, entry.foldedStems.flatMap(listParts)) : [],
      phrases: lookUp(phrasesByFirstStem, entry.foldedStems),
    };
  });

  /** The longest phrases that begin at a token. Two words with a hyphen also count as one, so "W-Lan" is "WLAN". */
  function findPhrase(text: string, tokens: Token[], index: number): { length: number; topics: string[] } {
    const first = tokens[index] as Token;
    const phrases = describe(first.word).phrases.flatMap(({ words, topic }) => {
      const length = measurePhrase(words, tokens, index);
      return length ? { length, topic } : [];
    });
    if (phrases.length === 0) {
      const joined = joinHyphenated(text, first, tokens[index + 1]);
      return { length: 2, topics: joined ? getTopics(getEntry(joined)) : [] };
    }
    const length = Math.max(...phrases.map((phrase) => phrase.length));
    return { length, topics: phrases.flatMap((phrase) => (phrase.length === length ? phrase.topic : [])) };
  }

  function analyze(text: string): Token[] {
    const tokens = tokenize(text, code).map(({ word, start, end }): Token => {
      const { entry, isStopWord, topics, partTopics } = describe(word);
      return { word, start, end, entry, isStopWord, topics, partTopics, continuesPhrase: false };
    });
    for (let index = 0; index < tokens.length - 1; index++) {
      const phrase = findPhrase(text, tokens, index);
      if (phrase.topics.length === 0) continue;
      for (const [offset, token] of tokens.slice(index, index + phrase.length).entries()) {
        // The words keep a little of their own meaning: a "ski school" is also about skiing.
        token.partTopics = [...token.topics, ...token.partTopics];
        token.topics = phrase.topics;
        token.continuesPhrase = offset > 0;
      }
      index += phrase.length - 1;
    }
    return tokens;
  }

  return { code, formsCompounds, hasStemmer: Boolean(stemmer), topicWords, getEntry, getTopics, analyze };
}
