import MiniSearch, { type Query } from 'minisearch';
import { isCurrent } from '@/lib/format/hotel-time';
import { buildExcerpt } from './excerpt';
import { loadStemmer } from './stemmers';
import type { SearchFunction, SearchDocument } from './types';
import { createFormFinder } from './vocabulary';
import { fold, joinedWords, tokenize } from './words';

const BOOST = { title: 4, section: 1.5, text: 1 };
/** The weight of another inflection of a word, relative to the form that was typed. */
const OTHER_FORM_BOOST = 0.6;
const MAX_QUERY_WORDS = 20;
/** Shorter words are too common to make a partial match. */
const MIN_KEYWORD_LENGTH = 4;

/** With `allowPartial`, a query that no document matches fully, such as a question, finds those that match in part. */
export async function createSearch(
  indexed: SearchDocument[],
  locale: string,
  allowPartial = false,
): Promise<SearchFunction> {
  // An offer may end between two builds.
  const documents = indexed.filter(({ period }) => !period || isCurrent(period));
  const { language } = new Intl.Locale(locale);
  const stemmer = await loadStemmer(language);
  const vocabulary = new Set<string>();
  const index = new MiniSearch({
    fields: Object.keys(BOOST),
    tokenize: (text) => tokenize(`${text} ${joinedWords(text)}`, language).map(({ word }) => word),
    processTerm: (word) => {
      vocabulary.add(word);
      return fold(word, language);
    },
    // Queries consist of terms from the index, which need no further processing.
    searchOptions: { boost: BOOST, tokenize: (term) => [term], processTerm: (term) => term },
  });
  // Indexing in chunks keeps the page responsive while the guest types.
  await index.addAllAsync(documents.map((document, id) => ({ ...document, id })));
  const findForms = createFormFinder(vocabulary, language, stemmer);

  return (query) => {
    const typed = [...new Set(tokenize(query, language).map(({ word }) => word))].slice(0, MAX_QUERY_WORDS);
    if (typed.length === 0) return undefined;
    const exact = typed.map((word) => fold(word, language));
    const toQueries = (words: string[]): Query[] =>
      words.map((word) => ({ combineWith: 'OR', queries: findForms(word) }));
    const boostTerm = (term: string): number => (exact.includes(term) ? 1 : OTHER_FORM_BOOST);
    const fullMatches = index.search({ combineWith: 'AND', queries: toQueries(typed) }, { boostTerm });
    const keywords =
      allowPartial && fullMatches.length === 0 ? typed.filter(({ length }) => length >= MIN_KEYWORD_LENGTH) : [];
    const hits = [...fullMatches, ...index.search({ combineWith: 'OR', queries: toQueries(keywords) }, { boostTerm })];
    // MiniSearch multiplies a score by the number of matched terms, which would favour long texts.
    const weight = ({ score, queryTerms }: (typeof hits)[number]): number => score / queryTerms.length;
    return hits
      .sort((a, b) => weight(b) - weight(a))
      .flatMap(({ id, terms }) => {
        const document = documents[id];
        return document ? { ...document, excerpt: () => buildExcerpt(document.text, terms, language) } : [];
      });
  };
}
