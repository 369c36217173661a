/** A Markdown text without its marks, link targets and comments, for showing beside a field. */
export function toPlainText(markdown: string): string {
  return markdown
    .replace(/<!--[^]*?-->/g, '')
    .replace(/!?\[|\]\([^)]*\)|^#+ |(?<!\\)[*`]|~~/gm, '')
    .replace(/\\(?=\W)/g, '')
    .replaceAll('<br>', '\n');
}
