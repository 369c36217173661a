/** The stems that a lower-case word may have. */
export type Stemmer = (word: string) => string[];

type Library = Promise<{ stemmer(word: string): string }>;

/** Each is a file of its own, and a guest loads one. The Ukrainian one is left out: it throws before Safari 16.4. */
const STEMMERS: Partial<Record<string, () => Library>> = {
  ar: () => import('@orama/stemmers/arabic'),
  bg: () => import('@orama/stemmers/bulgarian'),
  da: () => import('@orama/stemmers/danish'),
  de: () => import('@orama/stemmers/german'),
  en: () => import('@orama/stemmers/english'),
  es: () => import('@orama/stemmers/spanish'),
  fi: () => import('@orama/stemmers/finnish'),
  fr: () => import('@orama/stemmers/french'),
  it: () => import('@orama/stemmers/italian'),
  nl: () => import('@orama/stemmers/dutch'),
  pt: () => import('@orama/stemmers/portuguese'),
  ro: () => import('@orama/stemmers/romanian'),
  ru: () => import('@orama/stemmers/russian'),
  sv: () => import('@orama/stemmers/swedish'),
  tr: () => import('@orama/stemmers/turkish'),
};

/** Where a stemmer parts forms that belong together, or joins two words. */
const CORRECTIONS: Partial<Record<string, (word: string, stem: string) => string[]>> = {
  // "any" would be "ani".
  en: (word, stem) => [/(y|ies)$/.test(word) ? stem.replace(/i$/, 'y') : stem],
  // "Saunen" loses its ending, and "Sauna" would not.
  de: (_, stem) => [stem.replace(/a$/, '')],
  // A vowel that comes and goes: "парковка", "парковок".
  ru: (_, stem) => [stem, stem.replace(/[ое]([кц])$/, '$1')],
  // The possessive that ends a compound: "odası", "pistinde".
  tr: (word, stem) => [stem, word.replace(/s?[ıiuü](nd?[aeıiuü]n?)?$/, '')],
};

/** Undefined for a language that has none. */
export async function loadStemmer(language: string): Promise<Stemmer | undefined> {
  const library = await STEMMERS[language]?.();
  const correct = CORRECTIONS[language] ?? ((_, stem) => [stem]);
  return library && ((word) => correct(word, library.stemmer(word)));
}
