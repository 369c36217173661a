import type { WordedProblem } from './errors';
import { PROBLEMS } from '@/i18n/problems/en';
import { shortened, tell } from '@/i18n/problems/tell';
import { formatPath, type Problem } from '@/lib/model/problems';
import { diskPath, displayName, type Folders } from './folders';

/** A problem for a terminal: in English, and with its file's real name. */
export function inWords(problem: Problem, folders?: Folders): WordedProblem {
  const { file, path, line } = problem;
  const [cause, fix] = tell(problem, PROBLEMS);
  const place = [line && `line ${line}`, formatPath(path)].filter(Boolean).join(', ');
  return { file: displayName(diskPath(file, folders)), place: shortened(place), cause, fix };
}
