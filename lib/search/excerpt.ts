import { FACT_SEPARATOR, withLabel } from '@/lib/format';
import { getTokenKeys } from './indexed-section';
import type { Language } from './language';
import type { Concept } from './query';
import type { Hit } from './ranking';
import { CELL_BREAK, COLUMN_MARK, type ExcerptSegment } from './types';

/** Further lines are added to a passage that has fewer characters than this. */
const ENOUGH_LENGTH = 110;
const MAX_LENGTH = 260;
const SENTENCE_END = /[.!?…:。؟]["»”“)]?$/;
/** Related words are not marked, because a guest would not see why. */
const MIN_MARKED_MATCH = 0.6;

function formatLine(line: string, language: string): string {
  const cells = line.split(CELL_BREAK).map((cell) => {
    const [value = '', column] = cell.split(COLUMN_MARK);
    return column ? withLabel(language, column, value) : value;
  });
  return cells.join(FACT_SEPARATOR);
}

/** A sentence goes on with the next. A row goes on only with the rows that answer too, since the next is about something else. */
function choosePassage({ indexed: { lines }, lineIndex, answeringLines }: Hit, language: string): string {
  const isRow = answeringLines.length > 0 && !SENTENCE_END.test(lines[lineIndex]?.text ?? '');
  const [first = '', ...following] = (isRow ? answeringLines : lines.slice(lineIndex)).map(({ text }) =>
    formatLine(text, language),
  );
  let passage = first;
  for (const line of following) {
    if (passage.length >= ENOUGH_LENGTH) break;
    passage += (SENTENCE_END.test(passage) && SENTENCE_END.test(line) ? ' ' : '\n') + line;
  }
  return passage;
}

/** The passage that answers, with the words of the question marked. A long one is cut around the first of them. */
export function buildExcerpt(hit: Hit, concepts: Concept[], language: Language): ExcerptSegment[] {
  const passage = hit.indexed.section.description ?? choosePassage(hit, language.code);
  const tokens = language.analyze(passage);
  const marked = tokens.filter((token) =>
    getTokenKeys(token).some((key) => concepts.some(({ keys }) => (keys.get(key) ?? 0) >= MIN_MARKED_MATCH)),
  );
  const earliestStart = (marked[0]?.end ?? 0) - MAX_LENGTH / 2;
  const isLong = passage.length > MAX_LENGTH;
  const start = isLong && earliestStart > 0 ? (tokens.find((token) => token.start >= earliestStart)?.start ?? 0) : 0;
  const isCutShort = passage.length > start + MAX_LENGTH;
  const lastFitting = tokens.filter((token) => token.end <= start + MAX_LENGTH).at(-1);
  const end = isCutShort ? (lastFitting?.end ?? start) : passage.length;

  const segments: ExcerptSegment[] = start > 0 ? [{ text: '… ', isMatch: false }] : [];
  let position = start;
  for (const token of marked.filter((other) => other.end <= end)) {
    segments.push(
      { text: passage.slice(position, token.start), isMatch: false },
      { text: passage.slice(token.start, token.end), isMatch: true },
    );
    position = token.end;
  }
  return [...segments, { text: passage.slice(position, end) + (isCutShort ? ' …' : ''), isMatch: false }];
}
