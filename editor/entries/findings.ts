// Maps the checker's diagnostics to the form fields that they are about.
import type { Inspection } from '@/lib/check';
import type { KeyPath, Problem } from '@/lib/model/problems';
import { SUBJECTS, type Subject } from './subjects';

/** A field of a form. */
export interface Spot {
  subject: Subject;
  id: string;
  path: KeyPath;
}

export interface Finding {
  problem: Problem;
  /** Undefined if no form edits the file. */
  spot?: Spot;
}

/** The codes of missing translations. */
export const GAPS = ['missingText', 'missingTranslation', 'defaultLanguageFallback'];

/** The checker reports neighbouring missing translations as one diagnostic. A form marks each field separately. */
function splitGaps(problem: Problem): Problem[] {
  const { keys } = problem.arguments;
  if (!GAPS.includes(problem.code) || !Array.isArray(keys) || keys.length < 2 || !problem.path) return [problem];
  const { path, file } = problem;
  // The keys are alternatives for the path's last segment, or in an entry for the one before the language.
  const index = path.length - (file.startsWith('messages/') ? 1 : 2);
  return keys.map((key: string) => ({
    ...problem,
    path: path.with(index, typeof path[index] === 'number' ? Number(key) : key),
  }));
}

export function findingsOf(problems: Problem[]): Finding[] {
  return problems.flatMap(splitGaps).map((problem) => {
    const subject = SUBJECTS.find((candidate) => candidate.match(problem.file));
    const { id = '', lang = '' } = subject?.match(problem.file) ?? {};
    return { problem, spot: subject && { subject, id, path: subject.format.pathOf(problem, lang) } };
  });
}

/** A missing photo is only a warning in a build, but an edit must not cause one unnoticed. */
const listBlocking = ({ errors, warnings }: Inspection): Finding[] =>
  findingsOf([...errors, ...warnings.filter(({ code }) => code === 'noPhoto')]);

const exactKey = ({ problem: { code, file, path = [] } }: Finding): string => [code, file, ...path].join();

/** Stays the same when an item moves within its list. */
const keyWithoutIndexes = ({ problem: { code, file, path = [] } }: Finding): string =>
  [code, file, ...path.filter((segment) => typeof segment !== 'number')].join();

/** The errors that a change would cause. An existing error does not count, even if its list item has moved. */
export function brokenBy(before: Inspection, after: Inspection): Finding[] {
  const oldErrors = listBlocking(before);
  const newErrors = listBlocking(after);
  const oldKeys = new Set(oldErrors.map(exactKey));
  const newKeys = new Set(newErrors.map(exactKey));
  const possiblyMoved = oldErrors.filter((error) => !newKeys.has(exactKey(error))).map(keyWithoutIndexes);

  const caused: Finding[] = [];
  for (const error of newErrors) {
    if (oldKeys.has(exactKey(error))) continue;
    // Each old error accounts for only one new one.
    const index = possiblyMoved.indexOf(keyWithoutIndexes(error));
    if (index >= 0) possiblyMoved.splice(index, 1);
    else caused.push(error);
  }
  return caused;
}
