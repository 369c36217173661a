// A translator who deletes or inserts a cell instead of a row moves every translation below it to the wrong source
// text. This detects such a shift by scoring whether each translation resembles its own source or its neighbour's.
import type { DiagnosticText } from '@/lib/check/format-diagnostic';
import { groupBy } from '@/lib/model/values';
import type { SheetRow } from './read-sheets';
import { hashText } from './record';
import { parseRowId } from './row-id';
import { comparableLength, listPlaceholders } from './text-shape';

/** A run of rows whose translations belong one row further down (1) or up (-1). */
export interface Shift {
  first: SheetRow;
  last: SheetRow;
  offset: 1 | -1;
  score: number;
}

/** A translation must match its neighbour's source better than its own by this much before it scores. */
const MARGIN = 0.25;
/** A translation that differs from its neighbour's source by more than this is no evidence of a shift. */
const MAX_MISMATCH = 0.6;
/** The score at which a run of rows counts as shifted. */
const THRESHOLD = 4;
/** Resemblance in a single row must not reach the threshold. */
const MAX_ROW_SCORE = 1.5;

/** What a text and its translation usually have in common. */
const TRAITS = [
  (text: string): string => listPlaceholders(text).join(),
  (text: string): boolean => /\p{Nd}/u.test(text),
  (text: string): boolean => /[.!?。！？؟]$/.test(text),
];

const toText = (cell: unknown): string => String(cell ?? '').trim();

/** How little a text looks like a translation of a source. It is 0 for the same length and traits. */
function measureMismatch(source: string, translation: string): number {
  const lengthRatio = (comparableLength(translation) + 10) / (comparableLength(source) + 10);
  const differentTraits = TRAITS.filter((trait) => trait(source) !== trait(translation)).length;
  return Math.abs(Math.log(lengthRatio)) + differentTraits / 2;
}

/** Positive if a row's translation seems to be its neighbour's, and negative if it seems to be its own. */
function scoreRow(row: SheetRow, neighbour?: SheetRow): number {
  const translation = toText(row.translation);
  if (!translation || !neighbour) return 0;
  const hash = hashText(translation);
  const exportedHere = parseRowId(row.id)?.translationHash;
  const exportedThere = parseRowId(neighbour.id)?.translationHash;
  if (hash === exportedHere) return exportedHere === exportedThere ? 0 : -Infinity;
  const hasMovedHere = hash === exportedThere && hashText(toText(neighbour.translation)) !== exportedThere;
  if (hasMovedHere && toText(row.source) !== toText(neighbour.source)) return THRESHOLD;

  const neighbourMismatch = measureMismatch(toText(neighbour.source), translation);
  const score = measureMismatch(toText(row.source), translation) - neighbourMismatch - MARGIN;
  return Math.min(score, neighbourMismatch > MAX_MISMATCH ? -MARGIN : MAX_ROW_SCORE);
}

/** The run of rows with the highest total score (Kadane's algorithm), if that reaches the threshold. */
function findBestRun(rows: SheetRow[]): Shift | undefined {
  let best: Shift | undefined;
  for (const offset of [1, -1] as const) {
    let first: SheetRow | undefined;
    let score = 0;
    for (const [index, row] of rows.entries()) {
      first ??= row;
      score = Math.max(0, score + scoreRow(row, rows[index + offset]));
      if (score >= THRESHOLD && score > (best?.score ?? 0)) best = { first, last: row, offset, score };
      if (score === 0) first = undefined;
    }
  }
  return best;
}

/** Returns at most one shift for each sheet. */
export function findShifts(rows: SheetRow[]): Shift[] {
  return groupBy(rows, ({ sheet }) => sheet).flatMap((sheetRows) => findBestRun(sheetRows) ?? []);
}

export function describeShift({ first, last, offset }: Shift): DiagnosticText {
  const subject = first === last ? 'This translation seems' : `From here to ${last.position}, the translations seem`;
  return {
    cause: `${subject} to belong to the row ${offset > 0 ? 'below' : 'above'}.`,
    fix: 'A cell was probably deleted or inserted near here. Move the translations back beside their source texts.',
  };
}
