/** A Markdown heading or list marker copied from a web page, where a non-breaking space would make it plain text. */
const PASTED_MARKER = /^(#+|[-*>]|\d+\.)\u00a0/gm;

/** Removes <!-- comments --> from every string in the data. As in Markdown, they are never published. */
export function withoutComments(value: unknown): unknown {
  const strip = (_: string, own: unknown): unknown =>
    typeof own === 'string' && own.includes('-->') ? own.replace(/ ?<!--[^]{0,5000}?-->/g, '') : own;
  return value === undefined ? value : JSON.parse(JSON.stringify(value), strip);
}

/** Normalizes line ends and Unicode form, so that it does not matter which text editor saved a file. */
export function cleanText(text: string): string {
  return text
    .replace(/^\uFEFF+/, '')
    .replace(/\r+\n|\r/g, '\n')
    .replace(PASTED_MARKER, '$1 ')
    .normalize('NFC');
}
