const DIGIT = /\p{Nd}/u;

/** Unicode encodes every script's digits in order from 0 to 9, and some scripts have several such sets in a row. */
function digitValue(digit: string): number {
  const code = digit.codePointAt(0) ?? 0;
  let zero = code;
  while (DIGIT.test(String.fromCodePoint(zero - 1))) zero--;
  return (code - zero) % 10;
}

/** Writes the digits of any script, such as "١٢٠" or "１２０", as 0–9, and leaves all other characters as they are. */
export function asciiDigits(text: string): string {
  return text.replace(/\p{Nd}/gu, (digit) => String(digitValue(digit)));
}
