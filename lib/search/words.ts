/** These scripts have no spaces between words, so each character counts as a word. */
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}`;
const LETTERS = String.raw`(?:(?![${UNSPACED}])[\p{L}\p{M}\p{N}\u00ad])+`;
/** An ending after an apostrophe is dropped ("Kars’ta", "hotel’s"), and so is an article before one ("l’hôtel"). */
const WORD = new RegExp(String.raw`(?:\p{L}['’](?=\p{L}{3}))?([${UNSPACED}]|${LETTERS})(?:['’ʼ´]\p{L}+)?`, 'gu');

export interface Word {
  /** In lower case. */
  word: string;
  start: number;
  end: number;
}

export function tokenize(text: string, language: string): Word[] {
  return [...text.matchAll(WORD)].map(({ 0: whole, 1: word = '', index }) => ({
    word: word
      .normalize()
      .toLocaleLowerCase(language)
      // Remove soft hyphens, and the combining dot that lower-casing "İ" leaves outside Turkish.
      .replace(/\u00ad|\u0307/g, '')
      .replaceAll('ё', 'е'),
    start: index,
    end: index + whole.length,
  }));
}

/** A text's hyphenated words without their hyphens, so that "WiFi" finds "Wi-Fi". */
export function joinedWords(text: string): string {
  return (text.match(/\p{L}+(?:[-‐‑]\p{L}+)+/gu) ?? []).join(' ').replace(/[-‐‑]/g, '');
}

/** Removes the differences that depend on the keyboard from a lower-case word: accents, ı/i, ß/ss and German ä/ae. */
export function fold(word: string, language: string): string {
  const plain = word
    .normalize('NFD')
    // й is a letter of its own, though Unicode writes it as и with a mark.
    .replaceAll('и\u0306', 'й')
    .replace(/[\u0300-\u036f\u064b-\u0652]/g, '')
    .replaceAll('ı', 'i')
    .replaceAll('ß', 'ss');
  return language === 'de' ? plain.replace(/([aou])e/g, '$1') : plain;
}
