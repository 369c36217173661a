/** A Markdown heading or list marker copied from a web page, where a non-breaking space would make it plain text. */
const PASTED_MARKER = /^(#+|[-*>]|\d+\.)\u00a0/gm;

/** Data without the notes that stand between <!-- and --> in its texts. They are never published, as in Markdown. */
export function withoutNotes(value: unknown): unknown {
  const strip = (_: string, own: unknown): unknown =>
    typeof own === 'string' && own.includes('-->') ? own.replace(/ ?<!--[^]{0,5000}?-->/g, '') : own;
  return value === undefined ? value : JSON.parse(JSON.stringify(value), strip);
}

/** A text with one kind of line end and one Unicode form, whichever editor saved it. */
export function cleanText(text: string): string {
  return text
    .replace(/^\uFEFF+/, '')
    .replace(/\r+\n|\r/g, '\n')
    .replace(PASTED_MARKER, '$1 ')
    .normalize('NFC');
}
