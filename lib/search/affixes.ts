// The endings and prefixes that the stemming library does not remove.

/** From the end of a word inwards. Each may be missing, and may be typed without its accents. */
const TURKISH_SUFFIXES = [
  /^(?:n?[dt][ae](?:n|ki)?|y?l[ae]|[ny]?[aeıiuü]|n?[ıiuü]n|l[ıiuü]|s[ıiuü]z)$/, // The cases, "with" and "without"
  /^(?:[ıiuü]?[mn][ıiuü]z|[ıiuü]m|s?[ıiuü])$/, // The possessives
  /^l[ae]r$/, // The plural
];
const LONGEST_TURKISH_SUFFIX = 5;
/** A final consonant softens before a vowel: "köpek", "köpeği". */
const TURKISH_HARD_CONSONANTS: Partial<Record<string, string>> = { ğ: 'k', g: 'k', b: 'p', d: 't', c: 'ç' };

function stripSuffix(word: string, suffix: RegExp): string[] {
  const stems = [];
  for (let length = 1; length <= LONGEST_TURKISH_SUFFIX; length++) {
    // Many short words end in a vowel that is no suffix.
    const shortestStem = length === 1 ? 4 : 3;
    const stem = word.slice(0, -length);
    const ending = word.slice(-length);
    // An ending has a t only after a hard consonant, so "kapasite" has none.
    const fits = !ending.startsWith('t') || /[cçfhkpsşt]$/.test(stem);
    if (stem.length >= shortestStem && fits && suffix.test(ending)) stems.push(stem);
  }
  return stems;
}

/** Every stem that a word could have, because an ending can often be read in several ways. */
export function stripTurkishSuffixes(word: string): string[] {
  let stems = [word];
  for (const suffix of TURKISH_SUFFIXES) stems = stems.flatMap((stem) => [stem, ...stripSuffix(stem, suffix)]);
  const harden = (stem: string): string => stem.replace(/.$/, (last) => TURKISH_HARD_CONSONANTS[last] ?? last);
  return stems.slice(1).flatMap((stem) => [stem, harden(stem)]);
}

/** Hebrew writes "and", "the", "in" and the like as letters at the start of a word. */
export function stripHebrewPrefixes(word: string): string[] {
  const prefixes = /^ו?ש?[בכלמ]?ה?/.exec(word)?.[0] ?? '';
  return [...prefixes].map((_, index) => word.slice(index + 1));
}
