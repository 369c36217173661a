/** Puts a no-break space after each number or plus sign, unless the next word is longer than `longestWord`. */
export function keepNumbersWithUnits(text: string, longestWord = Infinity): string {
  return text.replace(/([\d+]) (?=(\S+))/g, (match, character: string, word: string) =>
    word.length > longestWord ? match : `${character}\u00A0`,
  );
}
