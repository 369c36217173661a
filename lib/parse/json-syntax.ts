import { createScanner, parse, printParseErrorCode, type ParseError } from 'jsonc-parser';
import { LIMITS } from '@/lib/model/limits';
import { problem, type Problem } from '@/lib/model/problems';

export const JSON_OPTIONS = { allowTrailingComma: true };

interface Diagnosis {
  fault: Problem;
  /** The text with this fault put right on the same line, where its meaning is plain. */
  repaired?: string;
}

const WRITTEN_NUMBER =
  /("\s*:\s*)([$€£₺₽]\s*\d[\d.,]*\d|-?\d+(?:[.,' \u00a0\u202f]\d+)+(?:\s*[$€£₺₽])?|\d+\s*[$€£₺₽])/g;
const OPENING_QUOTE = /(^\s*|(?:["“”'‘’]\s*[:,]|[[{])\s*)[“”„«'‘’]/g;
const CLOSING_QUOTE = /[“”»'‘’](?=\s*(?::\s*["\d[{tf]|,\s*"|[\]}\s,]*$))/g;
const ODD_SPACE = /[\u00a0\u200b\u202f\ufeff]/g;

/** Each repair means reading the whole file again. */
const MOST_REPAIRS = 20;
/** Nobody typed a longer one, and the patterns above would be slow on it. */
const LONGEST_LINE = 5000;

const CODES = {
  UnexpectedEndOfString: 'openText',
  InvalidEscapeCharacter: 'backslash',
  InvalidCharacter: 'controlCharacter',
  InvalidSymbol: 'bareWord',
  ColonExpected: 'missingColon',
  CloseBraceExpected: 'openBrace',
  CloseBracketExpected: 'openBracket',
  EndOfFileExpected: 'afterEnd',
  UnexpectedEndOfComment: 'openComment',
} as const;

export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split('\n').length;
}

/** What an amount such as "1.250,50" means, unless it has two readings. */
export function meantNumber(written: string): number | undefined {
  const [, whole, decimals] = /^(-?\d+|-?\d{1,3}(?:[.,]\d{3})+)(?:[.,](\d{1,2}|\d{4,}))?$/.exec(
    // Only what stands around the figure goes: the 2 of "60 m2" is not one of its digits.
    written.replace(/^[^\d-]+|\s/g, '').replace(/(?<=\d)[^\d.,-][^\d\s]*[23]?\D*$/, ''),
  ) ?? [undefined];
  const plain = whole && (decimals || !/[.,]/.test(whole)) && `${whole.replace(/[.,]/g, '')}.${decimals ?? 0}`;
  return plain ? Number(plain) : undefined;
}

function diagnose(file: string, text: string, { error, offset }: ParseError): Diagnosis {
  const line = lineAt(text, offset);
  const place = { file, line };
  const lines = text.split('\n');
  const written = lines[line - 1] ?? '';
  const withLine = (repaired: string): string =>
    lines.map((old, index) => (index === line - 1 ? repaired : old)).join('\n');
  const code = printParseErrorCode(error);

  const plain = { fault: problem(code in CODES ? CODES[code as keyof typeof CODES] : 'punctuation', place) };
  if (written.length > LONGEST_LINE) return plain;
  if (written.startsWith('```')) return { fault: problem('codeFence', place), repaired: withLine('') };
  const number = [...written.matchAll(WRITTEN_NUMBER)].find((match) => Number.isNaN(Number(match[2])));
  if (number?.[2]) {
    const fault = problem('notANumber', place, { written: number[2], meant: meantNumber(number[2]) });
    return { fault, repaired: withLine(written.replace(number[0], `${number[1]}1`)) };
  }
  if (code === 'CommaExpected' && /^\s*$/.test(text.slice(text.lastIndexOf('\n', offset) + 1, offset))) {
    const fault = problem('missingComma', { file, line: lineAt(text, text.slice(0, offset).trimEnd().length) });
    return { fault, repaired: `${text.slice(0, offset)},${text.slice(offset)}` };
  }
  const straight = written.replace(OPENING_QUOTE, '$1"').replace(CLOSING_QUOTE, '"');
  if (straight !== written) return { fault: problem('curlyQuotes', place), repaired: withLine(straight) };
  if (code === 'InvalidSymbol' && text.charAt(offset).match(ODD_SPACE)) {
    return { fault: problem('invisibleCharacter', place), repaired: withLine(written.replace(ODD_SPACE, ' ')) };
  }
  return plain;
}

/** The parser calls itself for each bracket, and would run out of stack. */
function offsetBeyondDepth(text: string): number | undefined {
  const scanner = createScanner(text, true);
  for (let depth = 0; scanner.getPosition() < text.length;) {
    scanner.scan();
    const sign = text.charAt(scanner.getTokenOffset());
    depth = Math.max(0, depth + Number(/[[{]/.test(sign)) - Number(/[\]}]/.test(sign)));
    if (depth > LIMITS.depth) return scanner.getTokenOffset();
  }
  return undefined;
}

/**
 * A text's syntax faults. Reading goes on past each plain one, only so that later mistakes can be told at once.
 * `readable` is undefined when the rest of the file cannot be understood.
 */
export function findSyntaxFaults(file: string, source: string): { faults: Problem[]; readable?: string } {
  if (source.trim() === '') return { faults: [problem('emptyFile', { file, line: 1 })] };
  const tooDeep = offsetBeyondDepth(source);
  if (tooDeep) return { faults: [problem('tooDeep', { file, line: lineAt(source, tooDeep) }, LIMITS)] };
  const faults: Problem[] = [];
  for (let text = source; ;) {
    const errors: ParseError[] = [];
    parse(text, errors, JSON_OPTIONS);
    if (!errors[0]) return { faults, readable: text };
    const { fault, repaired } = diagnose(file, text, errors[0]);
    if (faults.some((known) => JSON.stringify(known) === JSON.stringify(fault))) return { faults };
    faults.push(fault);
    if (repaired === undefined || faults.length >= MOST_REPAIRS) return { faults };
    text = repaired;
  }
}
