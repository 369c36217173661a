import { asciiDigits } from '@/lib/format/digits';

export const INVISIBLE = /[\p{C}\p{Default_Ignorable_Code_Point}]/gu;

/** Replaces a channel that has been checked. It is a word, so that the digits on either side do not form one number. */
export const REMOVED = ' taken ';

/** `\S` would stop at the invisible U+FEFF, which could shorten a forged address to a genuine one. */
export const WORD = /[^ \t\n]+/g;

/** Phones wrap copied text in these direction marks. U+202E is not listed, because it reverses text and is reported. */
const DIRECTION_MARKS = /[\u200e\u200f\u202a\u202c\u2066-\u2069]+/g;
const EMOJI = /(?:[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}][\ufe0f\u200d]*)+/gu;
const LETTER = /\p{L}/u;

export function showInvisible(text: string): string {
  return text.replace(INVISIBLE, '[?]');
}

export function percentDecoded(text: string): string {
  return text.replace(/(%[\da-f]{2})+/gi, (codes) => new URLSearchParams(`text=${codes}`).get('text') ?? codes);
}

/** Removes the emoji and marks that chat apps add, and normalizes spaces, digits and full-width characters. */
export function normalizePaste(pasted: string): string {
  return (
    asciiDigits(pasted)
      // Keycap emoji become plain digits.
      .replace(/\ufe0f?\u20e3/g, '')
      .replace(/➕/g, '+')
      .replace(EMOJI, ' ')
      .replace(/[\uff01-\uff5e]/g, (character) => character.normalize('NFKC'))
      .replace(/[。｡․]/g, '.')
      // A mark inside a word is kept, since it may disguise an address.
      .replace(DIRECTION_MARKS, (marks, at: number, text: string) =>
        LETTER.test(text.charAt(at - 1)) && LETTER.test(text.charAt(at + marks.length)) ? marks : '',
      )
      .replace(/[\p{Zs}\t]+/gu, ' ')
      .replace(/ ?[\r\n\v\f\u0085\u2028\u2029][ \r\n]*/g, '\n')
  );
}
