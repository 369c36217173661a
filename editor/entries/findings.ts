// The checks' problems, each at its place in a form.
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
  /** Missing where no form has the file. */
  spot?: Spot;
}

export const GAPS = ['missingText', 'missingTranslation', 'defaultShown'];

/** A terminal tells of neighbouring gaps at once; a form marks each. */
function oneByOne(problem: Problem): Problem[] {
  const { keys } = problem.arguments;
  if (!GAPS.includes(problem.code) || !Array.isArray(keys) || keys.length < 2 || !problem.path) return [problem];
  const { path, file } = problem;
  const at = path.length - (file.startsWith('messages/') ? 1 : 2);
  return keys.map((key: string) => ({
    ...problem,
    path: path.with(at, typeof path[at] === 'number' ? Number(key) : key),
  }));
}

export function findingsOf(problems: Problem[]): Finding[] {
  return problems.flatMap(oneByOne).map((problem) => {
    const subject = SUBJECTS.find((candidate) => candidate.match(problem.file));
    const { id = '', lang = '' } = subject?.match(problem.file) ?? {};
    return { problem, spot: subject && { subject, id, path: subject.format.pathOf(problem, lang) } };
  });
}

/** A listed picture that is gone stops no build, but nobody should cause that unawares. */
const faultsOf = ({ errors, warnings }: Inspection): Finding[] =>
  findingsOf([...errors, ...warnings.filter(({ code }) => code === 'noPhoto')]);

/** What a change would break. A mistake that was there before is not its doing, even if its item has moved. */
export function brokenBy(before: Inspection, after: Inspection): Finding[] {
  const place = ({ problem: { code, file, path = [] } }: Finding): string => [code, file, ...path].join();
  const shape = (finding: Finding): string => place(finding).replace(/,\d+(?=,|$)/g, '');
  const [old, found] = [faultsOf(before), faultsOf(after)];
  const [oldPlaces, newPlaces] = [new Set(old.map(place)), new Set(found.map(place))];
  const moved = old.filter((finding) => !newPlaces.has(place(finding))).map(shape);
  return found.filter((finding) => {
    if (oldPlaces.has(place(finding))) return false;
    const index = moved.indexOf(shape(finding));
    return index < 0 || !moved.splice(index, 1);
  });
}
