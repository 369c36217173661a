import MiniSearch, { type Query } from 'minisearch';
import { isCurrent } from '@/lib/format/hotel-time';
import { excerptOf } from './excerpt';
import { loadStemmer } from './stemmers';
import type { Find, SearchDocument } from './types';
import { formsAmong } from './vocabulary';
import { fold, joinedWords, wordsOf } from './words';

const BOOST = { title: 4, section: 1.5, text: 1 };
/** Another form of a word counts for less than the one that was typed. */
const OTHER_FORM = 0.6;
const MOST_WORDS = 20;
/** A shorter word says too little to be a result by itself. */
const SHORTEST_TELLING = 4;

/** With `orSome`, a query whose words no document has together finds those that have some, as a question needs. */
export async function createSearch(all: SearchDocument[], locale: string, orSome = false): Promise<Find> {
  // An offer may end between two builds.
  const documents = all.filter(({ period }) => !period || isCurrent(period));
  const { language } = new Intl.Locale(locale);
  const stemmer = await loadStemmer(language);
  const vocabulary = new Set<string>();
  const index = new MiniSearch({
    fields: Object.keys(BOOST),
    tokenize: (text) => wordsOf(`${text} ${joinedWords(text)}`, language).map(({ word }) => word),
    processTerm: (word) => {
      vocabulary.add(word);
      return fold(word, language);
    },
    // It is asked with words from its own vocabulary.
    searchOptions: { boost: BOOST, tokenize: (term) => [term], processTerm: (term) => term },
  });
  // In slices, so that the guest can go on typing.
  await index.addAllAsync(documents.map((document, id) => ({ ...document, id })));
  const formsOf = formsAmong(vocabulary, language, stemmer);

  return (query) => {
    const typed = [...new Set(wordsOf(query, language).map(({ word }) => word))].slice(0, MOST_WORDS);
    if (typed.length === 0) return undefined;
    const exact = typed.map((word) => fold(word, language));
    const queriesOf = (words: string[]): Query[] =>
      words.map((word) => ({ combineWith: 'OR', queries: formsOf(word) }));
    const boostTerm = (term: string): number => (exact.includes(term) ? 1 : OTHER_FORM);
    const withAll = index.search({ combineWith: 'AND', queries: queriesOf(typed) }, { boostTerm });
    const telling = orSome && withAll.length === 0 ? typed.filter(({ length }) => length >= SHORTEST_TELLING) : [];
    const hits = [...withAll, ...index.search({ combineWith: 'OR', queries: queriesOf(telling) }, { boostTerm })];
    // The library multiplies a score by the number of forms found, which would favour every long text.
    const weight = ({ score, queryTerms }: (typeof hits)[number]): number => score / queryTerms.length;
    return hits
      .sort((a, b) => weight(b) - weight(a))
      .flatMap(({ id, terms }) => {
        const document = documents[id];
        return document ? { ...document, excerpt: () => excerptOf(document.text, terms, language) } : [];
      });
  };
}
