import { LIMITS } from '@/lib/model/limits';
import { memoize } from '@/lib/model/memoize';

/** An unclosed comment hides the rest, as in a browser. Inline code is matched first, so that a comment in it stays. */
export const COMMENT = /(`[^`\n]+`)|(^[ \t]*)?<!--[^]*?(?:-->|(?![^]))([ \t]*\n)?/gm;
const BULLET = /^([ \t]*)[•·▪◦‣●][ \t\u00a0]*(?=\S)/gm;
/** A star inside a word, as in "Gäst*innen", is text. Code and emphasis, as in "*Ani*de", match first and are kept. */
const STAR_IN_WORD =
  /(`[^`\n]+`|(?<![\p{L}\p{N}*\\])\*[^*\s][^*\n]{0,200}\*(?!in))|(?<=[\p{L}\p{N}])\*(?=[\p{L}\p{N}])/gu;
/** In these scripts a star between two letters can be emphasis, because no space stands before or after it. */
const UNSPACED_SCRIPT = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Hangul}\p{scx=Thai}]/u;
/** A link target with spaces, which Markdown accepts only between angle brackets. */
const TARGET_WITH_SPACES = /\]\(([^\s()<>"]+(?: [^\s()<>"]+| \(\w+\)[^\s()<>"]*)+)\)/g;

/** Finds the first line that nests too deeply, or where a paragraph has too much markup to parse quickly. */
export function findLineBeyondLimits(text: string): number | undefined {
  let marksInParagraph = 0;
  for (const [index, line] of text.split('\n').entries()) {
    if (line.trim() === '') {
      marksInParagraph = 0;
      continue;
    }
    marksInParagraph += line.replace(/[^*_[{<~`]/g, '').length;
    const [prefix = ''] = /^(?:[\s>]|[-+*]\s|\d+[.)]\s)*/.exec(line.slice(0, 1000)) ?? [];
    const markers = prefix.replace(/[\s\d]/g, '').length;
    const indentation = prefix.replace(/\S/g, '').length / 4;
    if (marksInParagraph > LIMITS.marks || markers + indentation > LIMITS.depth) return index + 1;
  }
  return undefined;
}

export interface PreparedMarkdown {
  text: string;
  /** Converts a line number in `text` to the line number in the source. */
  lineOf(line: number): number;
}

function countLineBreaks(text: string): number {
  return text.split('\n').length - 1;
}

function removeComments(source: string): PreparedMarkdown {
  /** For each comment: the first line of the result that it shifts, and by how many lines. */
  const shifts: { fromLine: number; lines: number }[] = [];
  let sourceOffset = 0;
  let line = 1;
  const text = source.replace(COMMENT, (match: string, code?: string, indent?: string, end?: string, offset = 0) => {
    // A comment on a line of its own is removed with its line, so that it does not split a list or table.
    const keepsLineEnd = indent === undefined && end !== undefined;
    const replacement = code ?? (keepsLineEnd ? '\n' : '');
    line += countLineBreaks(source.slice(sourceOffset, offset) + replacement);
    shifts.push({ fromLine: line, lines: countLineBreaks(match) - countLineBreaks(replacement) });
    sourceOffset = offset + match.length;
    return replacement;
  });
  const lineOf = (resultLine: number): number =>
    shifts.filter(({ fromLine }) => fromLine <= resultLine).reduce((sum, { lines }) => sum + lines, resultLine);
  return { text, lineOf };
}

/** Rewrites what people type into the Markdown that they mean, and removes comments. */
export function prepareMarkdown(source: string): PreparedMarkdown {
  const { text, lineOf } = removeComments(source);
  const prepared = text
    .replace(BULLET, '$1- ')
    .replace(STAR_IN_WORD, (star: string, kept: string | undefined, offset: number, whole: string) =>
      kept || UNSPACED_SCRIPT.test(whole.slice(offset - 1, offset + 2)) ? star : '\\*',
    )
    .replace(TARGET_WITH_SPACES, '](<$1>)');
  return { text: prepared, lineOf };
}

const listMonthNames = memoize((language): string[] =>
  (['long', 'short'] as const).flatMap((month) => {
    const format = new Intl.DateTimeFormat(language, { month });
    return Array.from({ length: 12 }, (_, index) =>
      format
        .format(new Date(2000, index, 15))
        .replace('.', '')
        .toLowerCase(),
    );
  }),
);

/** Tells a numbered list from lines that only begin like one, such as "24. Dezember" and "1878. That winter…". */
export function isNumberedList(items: string[], language: string): boolean {
  const numbers = items.map((item) => parseInt(item, 10));
  const [first = 1] = numbers;
  const isCounted = numbers.every((number, index) => number === first + index || (number === 1 && first === 1));
  const months = listMonthNames(language);
  const isDate = (item: string): boolean => {
    // The word after the day, or after a range of days such as "24. bis 26.".
    const word = /^\s*\d+\.\s+(?:(?:[-–]|bis|und)\s*\d+\.\s*)?(\p{L}+|\d+\.)/u.exec(item)?.[1]?.toLowerCase() ?? '';
    return months.includes(word) || word === 'jänner' || /^\d/.test(word);
  };
  return isCounted && first < 100 && !items.every(isDate);
}
