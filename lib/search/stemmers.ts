import * as english from '@orama/stemmers/english';
import * as french from '@orama/stemmers/french';
import * as german from '@orama/stemmers/german';
import * as italian from '@orama/stemmers/italian';
import * as russian from '@orama/stemmers/russian';
import * as turkish from '@orama/stemmers/turkish';
import { stripHebrewPrefixes, stripTurkishSuffixes } from './affixes';

/** The stems that a lower-case word may have. */
export type Stemmer = (word: string) => string[];

type Library = { stemmer(word: string): string };

/**
 * Those of the built-in languages come with the search, because another request would take longer than all their bytes.
 * Ukrainian is omitted because it throws before Safari 16.4.
 */
const STEMMERS: Partial<Record<string, () => Library | Promise<Library>>> = {
  ar: () => import('@orama/stemmers/arabic'),
  bg: () => import('@orama/stemmers/bulgarian'),
  da: () => import('@orama/stemmers/danish'),
  de: () => german,
  en: () => english,
  es: () => import('@orama/stemmers/spanish'),
  fi: () => import('@orama/stemmers/finnish'),
  fr: () => french,
  it: () => italian,
  nl: () => import('@orama/stemmers/dutch'),
  pt: () => import('@orama/stemmers/portuguese'),
  ro: () => import('@orama/stemmers/romanian'),
  ru: () => russian,
  sv: () => import('@orama/stemmers/swedish'),
  tr: () => turkish,
};

/** Fixes for stemmers that separate forms of one word, or give two words the same stem. */
const CORRECTIONS: Partial<Record<string, (word: string, stem: string) => string[]>> = {
  // The stemmer turns "any" into "ani", and "fitness" into "fit".
  en: (word, stem) => (word.endsWith('ness') ? [] : [/(y|ies)$/.test(word) ? stem.replace(/i$/, 'y') : stem]),
  // The stemmer removes the ending of "Saunen", but not that of "Sauna".
  de: (_, stem) => [stem.replace(/a$/, '')],
  // Some forms insert a vowel: "парковка", "парковок".
  ru: (_, stem) => [stem, stem.replace(/[ое]([кц])$/, '$1')],
  // The stemmer leaves many endings on, such as those of "odası" and "pistinde".
  tr: (word, stem) => [stem, ...stripTurkishSuffixes(word)],
  // The stemmer leaves the article and the prepositions on.
  ar: (word, stem) => [stem, word.replace(/^[وف]?(?:[بك]?ال|لل)/, '')],
};

/** Resolves to undefined for a language without a stemmer. */
export async function loadStemmer(language: string): Promise<Stemmer | undefined> {
  if (language === 'he') return stripHebrewPrefixes;
  const library = await STEMMERS[language]?.();
  const correct = CORRECTIONS[language] ?? ((_, stem) => [stem]);
  return library && ((word) => correct(word, library.stemmer(word)));
}
