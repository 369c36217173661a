import { Lexer, Marked, type Token, type TokenizerExtension, type Tokens } from 'marked';

export const BREAK = /^<\/?br\s*\/?>$/i;
export const PLACEHOLDER = /\{\s*(\w+)\s*\}/g;

/** One to three stars, a phrase on one line, and as many stars again. The phrase may contain escapes and code. */
const STARRED = /^(\*{1,3})((?:\\.|`[^`\n]*`|[^*\\`\n])+)\1(?!\*)/;
const OPENS_PHRASE = /^[\p{L}\p{N}\p{Ps}\p{Pi}"'¿¡]/u;

/** Tells emphasis from the stars of footnotes, ratings and sums. `before` is the character before the first star. */
function isEmphasis(before: string, stars: string, phrase: string): boolean {
  if (before === '*' || !/\p{L}/u.test(phrase)) return false;
  if (stars === '*') return OPENS_PHRASE.test(phrase) && /(\S|[:：] )$/.test(phrase);
  // Three stars with a space after them are a hotel's rating.
  return OPENS_PHRASE.test(phrase) || (stars === '**' && before.trim() === '');
}

/**
 * CommonMark prints the stars of "**Breakfast: **until ten" and of "**注意：**早餐", because of the space or the
 * punctuation inside them. This extension reads both as emphasis, and leaves every other case to CommonMark.
 */
const lenientEmphasis: TokenizerExtension = {
  name: 'lenientEmphasis',
  level: 'inline',
  tokenizer(source, earlier) {
    const [raw, stars = '', phrase = ''] = STARRED.exec(source) ?? [];
    if (!raw || !isEmphasis(earlier.at(-1)?.raw.slice(-1) ?? '', stars, phrase)) return undefined;
    const inner = { type: stars === '*' ? 'em' : 'strong', raw, tokens: this.lexer.inlineTokens(phrase) };
    return stars === '***' ? { type: 'em', raw, tokens: [inner] } : inner;
  },
};

const { defaults: options } = new Marked({ extensions: [lenientEmphasis] });

export const lexBlocks = (source: string): Token[] => Lexer.lex(source, { ...options });
export const lexInline = (source: string): Token[] => Lexer.lexInline(source, { ...options });

/** The lexer leaves backslash escapes in a picture's description, such as the one that "Gäst*innen" is given. */
export function pictureDescription({ text }: Tokens.Image): string {
  return text.replace(/\\([!-/:-@[-`{-~])/g, '$1');
}
