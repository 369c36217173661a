// Keeps typed text from being read as Markdown.

export const toEntity = (character: string): string => `&#${character.codePointAt(0)};`;

const ENTITY_START = /&(?=#?\w+;)/g;
/** An underscore between two letters is never emphasis. */
const MARKUP = /[\\*`[\]~{]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu;
/** The characters that would make a link of a web or e-mail address, or of "](…)". */
const LINK_SIGN = /:(?=\/\/)|(?<=www)\.|@|(?<=\])\(/gi;

export function escapeText(text: string): string {
  return (
    text
      .replace(ENTITY_START, '&amp;')
      .replace(MARKUP, '\\$&')
      .replace(LINK_SIGN, '\\$&')
      // A backslash would not stop "<!--" from beginning a comment.
      .replaceAll('<', '&lt;')
      .replaceAll('\n', '<br>')
  );
}

/** Escapes what would turn a paragraph into a heading, a quotation or a list. */
export function escapeLineStart(line: string): string {
  return line
    .replace(/^[#>+-]/, '\\$&')
    .replace(/^(\d+)([.)])(?=\s|$)/, '$1\\$2')
    .replace(/^[•·▪◦‣●]/, toEntity);
}

/** The part of a link or a picture that stands between the parentheses. */
export function writeTarget(target: string): string {
  const safe = target.replace(/[<>\\`\n]/g, encodeURIComponent).replace(ENTITY_START, '&amp;');
  return /[\s()]/.test(safe) ? `<${safe}>` : safe;
}

export function escapeDescription(description: string): string {
  return description
    .trim()
    .replace(/\s+/g, ' ')
    .replace(/[\\*`[\]<]|(?<=<)!|(?<=\])\(/g, '\\$&');
}

export function writeCode(code: string): string {
  const longestRun = Math.max(0, ...(code.match(/`+/g) ?? []).map((run) => run.length));
  const fence = '`'.repeat(longestRun + 1);
  const padding = longestRun > 0 ? ' ' : '';
  return fence + padding + code + padding + fence;
}
