// What can be compared between a text and its translation without knowing either language.

/** A Chinese, Japanese or Korean character says about as much as three letters. */
const DENSE_SCRIPT = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/gu;

/** A name in braces, unless they follow a plural form such as "one": those braces contain text to translate. */
const PLACEHOLDER = /(?<!(?:[,}]\s*)(?:zero|one|two|few|many|other|=\d+)\s*)\{\s*(\w+)\s*[,}]/g;

export const withoutComments = (text: string): string => text.replace(/<!--[^]*?-->/g, '');

/** A text's length, adjusted so that it is similar in every script. */
export function comparableLength(text: string): number {
  return withoutComments(text).replace(DENSE_SCRIPT, '...').length;
}

/** Each placeholder as "{name}", whatever format or plural it has. */
export function listPlaceholders(text: string): string[] {
  const names = withoutComments(text).matchAll(PLACEHOLDER);
  return [...new Set([...names].map(([, name]) => `{${name}}`))].sort();
}
