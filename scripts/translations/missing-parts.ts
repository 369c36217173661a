// Finds what a translation lacks compared with its source: placeholders, headings, links or most of its length.
import type { DiagnosticText } from '@/lib/check/format-diagnostic';
import { FACT_NAMES } from '@/lib/model/facts';
import type { AcceptedRow } from './check-row';
import { comparableLength, listPlaceholders, withoutComments } from './text-shape';

/** No language needs less than this share of another's length. */
const MIN_LENGTH_RATIO = 0.5;
/** The length of a text shorter than this says little. */
const MIN_COMPARABLE_LENGTH = 200;

type Measure = (text: string) => number;

function countMatches(pattern: RegExp): Measure {
  return (text) => withoutComments(text).match(pattern)?.length ?? 0;
}

const countLines = countMatches(/^\s*\S.*$/gm);

/** A translation must have as many of these as its source. */
const MARKDOWN_PARTS = {
  headings: countMatches(/^#{2,}\s+\S/gm),
  'links and pictures': countMatches(/\]\(/g),
};

/** The site's current translation may have less than its source on purpose, so a new one need only match the lower. */
function getMinimum({ text }: AcceptedRow, measure: Measure): number {
  return Math.min(measure(text.source), text.translation ? measure(text.translation) : Infinity);
}

const hasTooFew = (row: AcceptedRow, measure: Measure): boolean => measure(row.translation) < getMinimum(row, measure);

export function isMuchShorter(row: AcceptedRow): boolean {
  const length = getMinimum(row, comparableLength);
  return length >= MIN_COMPARABLE_LENGTH && comparableLength(row.translation) < length * MIN_LENGTH_RATIO;
}

function findMissingPlaceholders(row: AcceptedRow): DiagnosticText[] {
  const isDocument = !row.text.location.path;
  const isHotelFact = (placeholder: string): boolean => FACT_NAMES.some((name) => placeholder === `{${name}}`);
  // The import checks the other placeholders of an ICU message with the ICU parser.
  return listPlaceholders(row.text.source)
    .filter((placeholder) => isDocument || isHotelFact(placeholder))
    .filter((placeholder) => hasTooFew(row, (text) => (listPlaceholders(text).includes(placeholder) ? 1 : 0)))
    .map((placeholder) => ({
      cause: `${placeholder} is missing from the translation.`,
      fix: 'Add it exactly as the source text has it.',
    }));
}

function findMissingMarkdown(row: AcceptedRow): DiagnosticText[] {
  const fix = 'Translate the whole text. To shorten it on purpose, use the editor.';
  if (isMuchShorter(row)) {
    return [{ cause: 'The translation is cut short: it is less than half as long as its source.', fix }];
  }
  if (countLines(row.translation) <= 2 && getMinimum(row, countLines) > 3) {
    return [{ cause: 'The translation is cut short: it ends after its first lines.', fix }];
  }
  return Object.entries(MARKDOWN_PARTS)
    .filter(([, count]) => hasTooFew(row, count))
    .map(([name, count]) => ({
      cause: `The translation has ${count(row.translation)} of its source’s ${count(row.text.source)} ${name}.`,
      fix,
    }));
}

export function findMissingParts(row: AcceptedRow): DiagnosticText[] {
  const isDocument = !row.text.location.path;
  return [...(isDocument ? findMissingMarkdown(row) : []), ...findMissingPlaceholders(row)];
}
