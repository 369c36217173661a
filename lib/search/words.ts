/** These scripts have no spaces between words, so each character counts as a word. */
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}`;
/** A soft hyphen, and the invisible breaks that Persian has within a word. */
const INVISIBLE = String.raw`\u00ad\u200c\u200d`;
const LETTERS = String.raw`(?:(?![${UNSPACED}])[\p{L}\p{M}\p{N}${INVISIBLE}])+`;
/** An ending after an apostrophe is dropped ("Kars’ta", "hotel’s"), and so is an article before one ("l’hôtel"). */
const ELISION = String.raw`(?:\p{L}|qu|[dn]ell|[ds][au]ll|all|un|quest)['’](?=\p{L}{3})`;
const WORD = new RegExp(String.raw`(?:${ELISION})?([${UNSPACED}]|${LETTERS})(?:['’ʼ´]\p{L}+)?`, 'giu');
/** The last is the combining dot that lower-casing "İ" leaves outside Turkish. */
const IGNORED = new RegExp(String.raw`[${INVISIBLE}]|\u0307`, 'g');

/** Letters that Unicode does not take apart into a base and an accent, and letters that keyboards confuse. */
const PLAIN_LETTERS: Partial<Record<string, string>> = {
  ı: 'i',
  ß: 'ss',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ħ: 'h',
  ø: 'o',
  œ: 'oe',
  æ: 'ae',
  ς: 'σ',
  ی: 'ي',
  ى: 'ي',
  ک: 'ك',
  ة: 'ه',
  ہ: 'ه',
  ך: 'כ',
  ם: 'מ',
  ן: 'נ',
  ף: 'פ',
  ץ: 'צ',
};
/** Latin and Greek accents, Hebrew points, and Arabic vowel signs, hamzas and stretching. */
const MARKS = /[\u0300-\u036f\u0591-\u05c7\u064b-\u0655\u0670]|\u0640/g;
const DIGIT = /\p{Nd}/u;

export interface Word {
  /** In lower case. */
  word: string;
  start: number;
  end: number;
}

export function tokenize(text: string, language: string): Word[] {
  return [...text.matchAll(WORD)].map(({ 0: whole, 1: word = '', index }) => {
    // The browser's own rules for a language are slow, and only these differ from the common ones.
    const lowerCase = language === 'tr' || language === 'az' ? word.replaceAll('I', 'ı') : word;
    return {
      word: lowerCase.normalize().toLowerCase().replace(IGNORED, '').replaceAll('ё', 'е'),
      start: index,
      end: index + whole.length,
    };
  });
}

/** Unicode has each script's digits in a row, from zero to nine. */
function toLatinDigit(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let zero = code;
  while (DIGIT.test(String.fromCodePoint(zero - 1))) zero--;
  return String((code - zero) % 10);
}

/** Removes the differences that depend on the keyboard from a lower-case word, such as accents and German ä/ae. */
export function fold(word: string, language: string): string {
  const plain = word
    .normalize('NFKD')
    // й is a letter of its own, though Unicode writes it as и with a mark.
    .replaceAll('и\u0306', 'й')
    .replace(MARKS, '')
    .replace(/[^ -~а-я]/gu, (letter) => PLAIN_LETTERS[letter] ?? (DIGIT.test(letter) ? toLatinDigit(letter) : letter));
  return language === 'de' ? plain.replace(/([aou])e/g, '$1') : plain;
}
