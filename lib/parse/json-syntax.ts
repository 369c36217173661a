import { createScanner, parse, printParseErrorCode, type ParseError } from 'jsonc-parser';
import { LIMITS } from '@/lib/model/limits';
import { createDiagnostic, type Diagnostic } from '@/lib/model/diagnostics';

export const JSON_OPTIONS = { allowTrailingComma: true };

interface Diagnosis {
  error: Diagnostic;
  /** The text with this error fixed and its line numbers unchanged, if the fix is obvious. */
  repaired?: string;
}

/** A value written as people write amounts: with a currency sign, thousands separators or a decimal comma. */
const WRITTEN_NUMBER =
  /("\s*:\s*)([$€£₺₽]\s*\d[\d.,]*\d|-?\d+(?:[.,' \u00a0\u202f]\d+)+(?:\s*[$€£₺₽])?|\d+\s*[$€£₺₽])/g;
/** Typographic or single quotation marks where JSON expects straight double ones. */
const OPENING_QUOTE = /(^\s*|(?:["“”'‘’]\s*[:,]|[[{])\s*)[“”„«'‘’]/g;
const CLOSING_QUOTE = /[“”»'‘’](?=\s*(?::\s*["\d[{tf]|,\s*"|[\]}\s,]*$))/g;
const INVISIBLE_SPACE = /[\u00a0\u200b\u202f\ufeff]/g;

/** Each repair means reading the whole file again. */
const MAX_REPAIRS = 20;
/** A longer line was not typed by hand, and the patterns above would be slow on it. */
const MAX_LINE_LENGTH = 5000;

const CODES = {
  UnexpectedEndOfString: 'unclosedString',
  InvalidEscapeCharacter: 'backslash',
  InvalidCharacter: 'controlCharacter',
  InvalidSymbol: 'unquotedText',
  ColonExpected: 'missingColon',
  CloseBraceExpected: 'unclosedBrace',
  CloseBracketExpected: 'unclosedBracket',
  EndOfFileExpected: 'trailingContent',
  UnexpectedEndOfComment: 'unclosedComment',
} as const;

export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split('\n').length;
}

/** The number that an amount such as "1.250,50" means. Undefined if it is ambiguous, as "1.250" is. */
export function parseWrittenNumber(written: string): number | undefined {
  const withoutPrefix = written.replace(/^[^\d-]+|\s/g, '');
  // The unit is removed whole, because the 2 of "60 m2" is not one of the number's digits.
  const figure = withoutPrefix.replace(/(?<=\d)[^\d.,-][^\d\s]*[23]?\D*$/, '');
  const [, whole, decimals] = /^(-?\d+|-?\d{1,3}(?:[.,]\d{3})+)(?:[.,](\d{1,2}|\d{4,}))?$/.exec(figure) ?? [];
  if (!whole || (!decimals && /[.,]/.test(whole))) return undefined;
  return Number(`${whole.replace(/[.,]/g, '')}.${decimals ?? 0}`);
}

/** Turns the parser's error into the one that a person probably made. */
function diagnose(file: string, text: string, parseError: ParseError): Diagnosis {
  const { offset } = parseError;
  const code = printParseErrorCode(parseError.error);
  const line = lineAt(text, offset);
  const place = { file, line };
  const lines = text.split('\n');
  const written = lines[line - 1] ?? '';
  const replaceLine = (replacement: string): string =>
    lines.map((old, index) => (index === line - 1 ? replacement : old)).join('\n');

  const general = { error: createDiagnostic(code in CODES ? CODES[code as keyof typeof CODES] : 'punctuation', place) };
  if (written.length > MAX_LINE_LENGTH) return general;
  if (written.startsWith('```')) return { error: createDiagnostic('codeFence', place), repaired: replaceLine('') };

  const badNumber = [...written.matchAll(WRITTEN_NUMBER)].find((match) => Number.isNaN(Number(match[2])));
  if (badNumber) {
    const [match, keyEnd, amount = ''] = badNumber;
    const error = createDiagnostic('notANumber', place, { written: amount, meant: parseWrittenNumber(amount) });
    return { error, repaired: replaceLine(written.replace(match, `${keyEnd}1`)) };
  }
  const before = text.slice(0, offset);
  const isAtLineStart = before.slice(before.lastIndexOf('\n') + 1).trim() === '';
  if (code === 'CommaExpected' && isAtLineStart) {
    const error = createDiagnostic('missingComma', { file, line: lineAt(text, before.trimEnd().length) });
    return { error, repaired: `${before},${text.slice(offset)}` };
  }
  const straightened = written.replace(OPENING_QUOTE, '$1"').replace(CLOSING_QUOTE, '"');
  if (straightened !== written)
    return { error: createDiagnostic('curlyQuotes', place), repaired: replaceLine(straightened) };
  if (code === 'InvalidSymbol' && text.charAt(offset).match(INVISIBLE_SPACE)) {
    const repaired = replaceLine(written.replace(INVISIBLE_SPACE, ' '));
    return { error: createDiagnostic('invisibleCharacter', place), repaired };
  }
  return general;
}

/** Finds where brackets nest too deeply. The parser is recursive, and would run out of stack. */
function findTooDeepOffset(text: string): number | undefined {
  const scanner = createScanner(text, true);
  let depth = 0;
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    const character = text.charAt(scanner.getTokenOffset());
    if (character === '[' || character === '{') depth++;
    if (character === ']' || character === '}') depth = Math.max(0, depth - 1);
    if (depth > LIMITS.depth) return scanner.getTokenOffset();
  }
  return undefined;
}

/**
 * Finds a text's syntax errors. Each obvious one is repaired in memory, so that later errors are reported in the same
 * run. `readable` is the repaired text, or undefined if an error could not be repaired.
 */
export function findSyntaxErrors(file: string, source: string): { errors: Diagnostic[]; readable?: string } {
  if (source.trim() === '') return { errors: [createDiagnostic('emptyFile', { file, line: 1 })] };
  const tooDeep = findTooDeepOffset(source);
  if (tooDeep) return { errors: [createDiagnostic('tooDeep', { file, line: lineAt(source, tooDeep) }, LIMITS)] };

  const errors: Diagnostic[] = [];
  let text: string | undefined = source;
  while (text !== undefined && errors.length < MAX_REPAIRS) {
    const parseErrors: ParseError[] = [];
    parse(text, parseErrors, JSON_OPTIONS);
    if (!parseErrors[0]) return { errors, readable: text };
    const { error, repaired }: Diagnosis = diagnose(file, text, parseErrors[0]);
    const isRepeated = errors.some((earlier) => JSON.stringify(earlier) === JSON.stringify(error));
    if (isRepeated) break;
    errors.push(error);
    text = repaired;
  }
  return { errors };
}
