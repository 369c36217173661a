// Works out what a guest is asking for.
import { MIN_COMPOUND_PART_LENGTH, isMeaningful, type Entry, type Language, type Token } from './language';
import { ASPECT_TOPICS, CLOSE_TOPICS, RELATED_TOPICS } from './related-topics';
import { createCompoundSplitter, findCorrections, findKnownPart } from './spelling';

const MAX_QUERY_LENGTH = 300;
const MAX_QUERY_WORDS = 20;
/** No language has longer words, and splitting one takes long. */
const MAX_WORD_LENGTH = 50;

/** How well each kind of match stands for the typed word. */
const MATCH = {
  exact: 1,
  otherForm: 0.95,
  synonym: 0.85,
  inCompound: 0.7,
  close: 0.7,
  synonymInCompound: 0.62,
  related: 0.45,
};

export const topicKey = (topic: string): string => `#${topic}`;
export const partTopicKey = (topic: string): string => `~${topic}`;

/** One thing that a guest asks about: a word, a phrase, or a part of a compound. */
export interface Concept {
  /** The terms and topic keys that stand for it, each with how well it does. It is empty for an unknown word. */
  keys: Map<string, number>;
  /** An `aspect`, such as the price, is asked of something else. A `guess` is a correction to a word without a topic. */
  kind: 'topic' | 'aspect' | 'word' | 'guess';
}

function getKind(topics: string[], entries: Entry[]): Concept['kind'] {
  // A single letter or a small number, such as a child's age, is all over a site.
  if (topics.length === 0) return entries.some(({ term }) => /^([a-z]|\d{1,2})$/.test(term)) ? 'aspect' : 'word';
  return topics.every((topic) => ASPECT_TOPICS.includes(topic)) ? 'aspect' : 'topic';
}

/** `siteWords` are all the words of the searched sections. */
export function createQueryReader(language: Language, siteWords: Entry[]): (query: string) => Concept[] {
  const knownWords = [...siteWords, ...language.topicWords];
  const splitCompound = createCompoundSplitter(knownWords, language);

  function findForms({ term, stems, foldedStems }: Entry): Entry[] {
    // A word typed without its accents also gets the stems of its correct spelling.
    const spellings = siteWords.filter((other) => other.term === term);
    const allStems = [...stems, ...spellings.flatMap((other) => other.stems)];
    return siteWords.filter((other) =>
      spellings.length > 0
        ? other.stems.some((stem) => allStems.includes(stem))
        : other.foldedStems.some((stem) => foldedStems.includes(stem)),
    );
  }

  function findCompounds({ term, foldedStems }: Entry): Entry[] {
    if (!language.hasStemmer) return siteWords.filter((other) => other.term.startsWith(term));
    const parts = language.formsCompounds ? foldedStems.filter(({ length }) => length >= MIN_COMPOUND_PART_LENGTH) : [];
    return siteWords.filter((other) =>
      parts.some((part) => other.term.startsWith(term) || other.foldedStems.some((stem) => stem.endsWith(part))),
    );
  }

  function toConcept(entries: Entry[], topics = entries.flatMap(language.getTopics)): Concept {
    const keys = new Map<string, number>();
    function add(names: string[], match: number): void {
      for (const name of names) keys.set(name, Math.max(match, keys.get(name) ?? 0));
    }
    const toTerms = (found: Entry[]): string[] => found.map(({ term }) => term);
    const kind = getKind(topics, entries);
    // An aspect's word means nothing but its topic, so "wann" must not find "Wanne".
    for (const entry of kind === 'aspect' && topics.length > 0 ? [] : entries) {
      const forms = toTerms(findForms(entry));
      add(forms, MATCH.otherForm);
      if (forms.includes(entry.term)) add([entry.term], MATCH.exact);
      add(toTerms(findCompounds(entry)), MATCH.inCompound);
    }
    add(topics.map(topicKey), entries.length > 0 && kind !== 'aspect' ? MATCH.synonym : MATCH.exact);
    add(topics.map(partTopicKey), MATCH.synonymInCompound);
    add(topics.flatMap((topic) => RELATED_TOPICS[topic] ?? []).map(topicKey), MATCH.related);
    add(topics.flatMap((topic) => CLOSE_TOPICS[topic] ?? []).map(topicKey), MATCH.close);
    return { keys, kind };
  }

  /** A few letters may begin hundreds of words, so their other forms are not looked up. */
  function complete(completions: Entry[]): Concept {
    const { keys, kind } = toConcept([], completions.flatMap(language.getTopics));
    for (const { term } of completions) keys.set(term, MATCH.exact);
    return { keys, kind: kind === 'word' ? 'guess' : kind };
  }

  function readWord(token: Token): Concept[] {
    const concept = toConcept([token.entry], token.topics);
    if (token.topics.length > 0 || token.word.length > MAX_WORD_LENGTH) return [concept];
    // Only a word that the site lacks counts as the start of others. "Ani" is a place, and not a part of "animal".
    const completions = concept.keys.has(token.entry.term)
      ? []
      : knownWords.filter(({ term }) => term.startsWith(token.entry.term));
    if (completions.length > 0) {
      const completed = complete(completions);
      const forms = [...concept.keys.keys()].map((key) => [key, MATCH.inCompound] as const);
      return [{ ...completed, keys: new Map([...forms, ...completed.keys]) }];
    }

    const parts = splitCompound(token.word)?.map((part) => toConcept([part]));
    if (concept.keys.size > 0) {
      // The site may answer in other words than the compound that it also has.
      const isAskedInParts = parts && token.partTopics.length > 0;
      return isAskedInParts
        ? parts.map((part) => ({ ...part, keys: new Map([...part.keys, ...concept.keys]) }))
        : [concept];
    }
    const corrections = findCorrections(token.entry, knownWords, language);
    const isCorrectedToTopic = corrections.some((entry) => language.getTopics(entry).length > 0);
    const knownPart = findKnownPart(token.entry, language);
    const guesses =
      parts && !isCorrectedToTopic ? parts : [toConcept(corrections.length > 0 ? corrections : knownPart)];
    return guesses.map((guess) => (guess.kind === 'word' ? { ...guess, kind: 'guess' } : guess));
  }

  return (query) => {
    const tokens = language.analyze(query.slice(0, MAX_QUERY_LENGTH)).slice(0, MAX_QUERY_WORDS);
    const hasMeaning = tokens.some(isMeaningful);
    const concepts = tokens.flatMap((token, index) => {
      if (hasMeaning && !isMeaningful(token)) return [];
      return tokens[index + 1]?.continuesPhrase ? toConcept([], token.topics) : readWord(token);
    });
    // "Rent" and "hire" in one query are one concept.
    const nameOf = ({ keys }: Concept): string =>
      [...keys.keys()].filter((key) => key.startsWith(topicKey(''))).join() || [...keys.keys()].join();
    return [...new Map(concepts.map((concept) => [nameOf(concept), concept])).values()];
  };
}
