/** Keeps a narrow column from parting a number from its word, or a plus from its number. */
export function bindNumbers(text: string, longestWord = Infinity): string {
  return text.replace(/([\d+]) (?=(\S+))/g, (whole, sign: string, word: string) =>
    word.length > longestWord ? whole : `${sign}\u00A0`,
  );
}
