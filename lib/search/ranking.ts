// Scores how well a section answers. The figures were tuned on the questions in e2e/fixtures/search-questions.
import type { IndexedLine, IndexedSection, Keys } from './indexed-section';
import { topicKey, type Concept } from './query';

/** What a match is worth in each part of a section. */
const WORTH = {
  title: 0.9,
  wholeTitle: 0.5,
  name: 0.95,
  text: 0.55,
  furtherMention: 0.08,
  context: 0.3,
  contextOfAspects: 2,
};
const MAX_FURTHER_MENTIONS = 2;
/** A concept's best match in a section counts fully, and the others by this much. */
const OTHER_MATCHES = 0.35;
/** The share of the score that depends on how much of the question the best line has. */
const SAME_LINE_SHARE = 0.4;
/** Of two lines with the same words, the one with hours or a price is more likely the answer. */
const FACT_BONUS = 1.12;
/** So is the one that has them in its name. */
const NAME_BONUS = 0.1;
/** A line must have this much more of the question than the title, to be shown in place of the first. */
const MIN_LINE_GAIN = 0.1;
/** A title that says "Prices" still leaves the price to a line. */
const ASPECT_IN_TITLE = 0.5;
const FACT_KEYS = ['hours', 'price'].map(topicKey);
/** An aspect, such as the price, matters this much beside the rarest word of the question. */
const ASPECT_SHARE = 0.45;
/** In a whole question, a word that has no topic is often only part of the phrasing. */
const BESIDE_A_TOPIC = { topic: 1, aspect: 1, word: 0.6, guess: 0.25 };
/** A weaker match does not make a word common. */
const MIN_COUNTED_MATCH = 0.6;

export interface Hit {
  indexed: IndexedSection;
  score: number;
  /** The line that answers. */
  lineIndex: number;
  /** That line and those that answer as well. It is empty where the title has all that the lines have. */
  answeringLines: IndexedLine[];
}

type WeightedConcept = Concept & { importance: number };

const isAspect = ({ kind }: Concept): boolean => kind === 'aspect';
const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

function match({ keys: wanted }: Concept, keys?: Keys): number {
  let best = 0;
  if (!keys) return best;
  const isFewerWanted = wanted.size < keys.size;
  for (const key of isFewerWanted ? wanted.keys() : keys) {
    if (keys.has(key)) best = Math.max(best, wanted.get(key) ?? 0);
  }
  return best;
}

/** The fewer sections have a concept, the more it says. One that no section has is dropped. */
function weigh(concepts: Concept[], sections: IndexedSection[]): WeightedConcept[] {
  const found = concepts.flatMap((concept) => {
    const matches = sections.map(({ keys }) => match(concept, keys)).filter(Boolean);
    const count = matches.filter((value) => value >= MIN_COUNTED_MATCH).length || matches.length;
    return count > 0 ? { ...concept, importance: Math.log(1 + sections.length / count) } : [];
  });
  const highest = Math.max(...found.map((concept) => (isAspect(concept) ? 0 : concept.importance)));
  const hasTopic = found.some(({ kind }) => kind === 'topic');
  return found.map((concept) => {
    if (isAspect(concept) && highest > 0) return { ...concept, importance: highest * ASPECT_SHARE };
    return hasTopic ? { ...concept, importance: concept.importance * BESIDE_A_TOPIC[concept.kind] } : concept;
  });
}

function scoreTitles({ titles }: IndexedSection, concept: Concept, concepts: Concept[]): number {
  const scores = titles.map(({ keys, length }) => {
    const askedCount = concepts.filter((other) => match(other, keys) >= MIN_COUNTED_MATCH).length;
    const askedShare = askedCount / Math.max(1, askedCount, length);
    return match(concept, keys) * (WORTH.title + WORTH.wholeTitle * askedShare);
  });
  return Math.max(0, ...scores);
}

function scoreLines({ lines }: IndexedSection, concept: Concept): number {
  const scores = lines.map(
    (line) =>
      Math.max(match(concept, line.keys) * WORTH.text, match(concept, line.nameKeys) * WORTH.name) *
      (hasFact(line) ? FACT_BONUS : 1),
  );
  const mentions = scores.filter(Boolean).length;
  return mentions && Math.max(...scores) * (1 + WORTH.furtherMention * Math.min(mentions - 1, MAX_FURTHER_MENTIONS));
}

function hasFact({ keys }: IndexedLine): boolean {
  return FACT_KEYS.some((key) => keys.has(key));
}

function scoreSection(indexed: IndexedSection, concepts: WeightedConcept[]): Hit {
  const total = sum(concepts.map(({ importance }) => importance));
  const share = (getValue: (concept: WeightedConcept, index: number) => number): number =>
    sum(concepts.map((concept, index) => concept.importance * getValue(concept, index))) / total;
  const inTitle = concepts.map(
    (concept) =>
      Math.max(0, ...indexed.titles.map(({ keys }) => match(concept, keys))) *
      (isAspect(concept) ? ASPECT_IN_TITLE : 1),
  );

  // A question such as "room prices" is best answered by the page of that name.
  const contextWorth = concepts.every(isAspect) ? WORTH.contextOfAspects : WORTH.context;
  const strength = share((concept) => {
    const scores = [
      scoreTitles(indexed, concept, concepts),
      scoreLines(indexed, concept),
      match(concept, indexed.context) * contextWorth,
    ];
    const best = Math.max(...scores);
    return best + OTHER_MATCHES * (sum(scores) - best);
  });

  const coverWith = (keys?: Keys): number =>
    share((concept, index) => Math.max(match(concept, keys), inTitle[index] ?? 0));
  const titleCover = coverWith();
  const lineScores = indexed.lines.map((line) => {
    const cover = coverWith(line.keys);
    if (cover <= titleCover + MIN_LINE_GAIN) return titleCover;
    return cover * (hasFact(line) ? FACT_BONUS : 1) + NAME_BONUS * share((concept) => match(concept, line.nameKeys));
  });
  const bestLine = Math.max(...lineScores);
  const cover = share((concept) => Math.min(1, match(concept, indexed.keys) / MIN_COUNTED_MATCH));

  return {
    indexed,
    score: strength * cover * (1 - SAME_LINE_SHARE + SAME_LINE_SHARE * bestLine) * (indexed.section.weight ?? 1),
    lineIndex: lineScores.indexOf(bestLine),
    answeringLines: bestLine > titleCover ? indexed.lines.filter((_, index) => lineScores[index] === bestLine) : [],
  };
}

/** The sections that have something of the question, the best first. With `needsAll`, only those that have all of it. */
export function rank(sections: IndexedSection[], concepts: Concept[], needsAll = false): Hit[] {
  const subjects = concepts.every(isAspect) ? concepts : concepts.filter((concept) => !isAspect(concept));
  const candidates = sections.filter(({ keys }) =>
    needsAll
      ? concepts.every((concept) => match(concept, keys) >= MIN_COUNTED_MATCH)
      : subjects.some((concept) => match(concept, keys)),
  );
  const weighted = weigh(concepts, sections);
  return candidates.map((indexed) => scoreSection(indexed, weighted)).sort((a, b) => b.score - a.score);
}
