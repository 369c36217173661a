import { droppedSlots } from '@/lib/check/icu';
import { LIMITS } from '@/lib/model/limits';
import { problem, type Problem } from '@/lib/model/problems';
import { groupBy, startsWith } from '@/lib/model/values';
import { ProblemError, formatProblem, type WordedProblem } from '@/lib/source/errors';
import { inWords } from '@/lib/source/in-words';
import { judgeRow, type Taken, type Told } from './judge-row';
import { isMuchShorter, lostParts } from './lost-parts';
import { readRows } from './read-sheets';
import { RECORD_FILE, renewedRecord } from './record';
import { findShifts, type Shift } from './shifted-rows';
import { contentsOf, inspect, readSite, writeEdits, type Edits } from './site-files';
import { textsOf } from './texts';

const MUCH_SHORTER: Told = ['The translation is less than half as long as its source.', 'See that it is whole.'];

const nameOf = (language: string, key: string): string => `${language}:${key}`;

function editsFor(changed: Taken[]): Edits {
  const edits: Edits = new Map();
  for (const { text, translation } of changed) {
    const { file } = text.place;
    edits.set(file, text.put(edits.get(file) ?? contentsOf(file), translation));
  }
  return edits;
}

/** A file that is too large is refused when the site is read from disk, which edits in memory are not. */
function oversized(edits: Edits): Problem[] {
  return [...edits].flatMap(([file, contents]) => {
    const limit = file.endsWith('.md') ? LIMITS.markdownBytes : LIMITS.jsonBytes;
    return Buffer.byteLength(contents) > limit ? problem('tooLarge', { file }, { limit }) : [];
  });
}

function rowBehind({ file, path = [] }: Problem, changed: Taken[]): Taken | undefined {
  const own = changed.filter(({ text }) => text.place.file === file);
  return (
    own.find(({ text: { place } }) => place.path && startsWith(path, place.path)) ??
    own.find(({ text }) => !text.place.path)
  );
}

function describeShift({ first, last, offset }: Shift): Told {
  const rows = first === last ? 'This translation seems' : `From here to ${last.at}, the translations seem`;
  return [
    `${rows} to belong to the row ${offset > 0 ? 'below' : 'above'}.`,
    'A cell was probably deleted or inserted near here. Move the translations back beside their source texts.',
  ];
}

/** Takes a translator's workbook in, whole or not at all, and returns what to tell the operator. */
export async function importSheets(file: string, { skipConflicts = false } = {}): Promise<string> {
  const rows = await readRows(file);
  const told = (place: string, [cause, fix]: Told): WordedProblem => ({ file, place, cause, fix });
  const refuse = (errors: WordedProblem[]): void => {
    if (errors.length === 0) return;
    throw new ProblemError([
      ...errors,
      { file, cause: 'Nothing was changed.', fix: 'Put this right, and import it again.' },
    ]);
  };
  // A shift would be buried under the mistakes that it causes in every row.
  refuse(findShifts(rows).map((shift) => told(shift.first.at, describeShift(shift))));

  const { snapshot, content } = readSite();
  const texts = new Map(
    content.languages
      .slice(1)
      .flatMap((language) => textsOf(content, language).map((text) => [nameOf(language, text.key), text] as const)),
  );
  const verdicts = rows.map((row) => ({
    ...row,
    ...judgeRow(row, (language, key) => texts.get(nameOf(language, key))),
  }));
  const conflicts = verdicts.flatMap(({ at, conflict }) => (conflict ? told(at, conflict) : []));

  const taken = groupBy(
    verdicts.flatMap((verdict) => verdict.taken ?? []),
    ({ language, text }) => nameOf(language, text.key),
  );
  const twice = taken.flatMap(([first, ...others]) =>
    others
      .filter(({ translation }) => translation !== first.translation)
      .map(({ at }) => told(at, [`This text has another translation in ${first.at}.`, 'Delete one of the two rows.'])),
  );
  const changed = taken.map(([first]) => first).filter(({ text, translation }) => translation !== text.translation);
  const edits = editsFor(changed);
  const after = inspect(snapshot, edits);
  const dropped = changed
    .filter(({ text }) => text.place.file.startsWith('messages/'))
    .filter((row) => !after.errors.some((found) => rowBehind(found, [row])))
    .flatMap(({ text, translation }) => droppedSlots(text.source, translation, text.place));
  const placeOf = (row: Taken): string => `${row.at} (${row.text.where})`;
  const atRow = (found: Problem): WordedProblem => {
    const [row, worded] = [rowBehind(found, changed), inWords(found)];
    return row ? told(placeOf(row), [worded.cause, worded.fix]) : worded;
  };

  refuse([
    ...verdicts.flatMap(({ at, mistake }) => (mistake ? told(at, mistake) : [])),
    ...(skipConflicts ? [] : conflicts),
    ...twice,
    ...changed.flatMap((row) => lostParts(row).map((lost) => told(placeOf(row), lost))),
    ...[...after.errors, ...dropped, ...oversized(edits)].map(atRow),
  ]);

  const vouched = new Set(taken.map(([{ language, text }]) => nameOf(language, text.key)));
  const record = renewedRecord(after.content, (language, key) => vouched.has(nameOf(language, key)));
  writeEdits(new Map([...edits, [RECORD_FILE, record]]));
  return [
    ...after.warnings
      .filter((found) => rowBehind(found, changed))
      .map((found) => `Warning: ${formatProblem(atRow(found))}\n`),
    ...changed.filter(isMuchShorter).map((row) => `Warning: ${formatProblem(told(placeOf(row), MUCH_SHORTER))}\n`),
    ...after.warnings
      .filter(({ code }) => code === 'englishStandsIn')
      .map((found) => `Warning: ${formatProblem(inWords(found))}\n`),
    ...conflicts.map(({ place, cause }) => `Skipped ${place}. ${cause}`),
    `Translations changed: ${changed.length}. Files changed: ${edits.size}. You can delete ${file}.`,
  ].join('\n');
}
