import { formatDiagnostic, truncate } from '@/lib/check/format-diagnostic';
import { formatPath, type Problem } from '@/lib/model/problems';
import type { WordedProblem } from './errors';
import { diskPath, displayName, type Folders } from './folders';

/** Formats a diagnostic for a terminal: in English, and with the file's path on disk. */
export function inWords(problem: Problem, folders?: Folders): WordedProblem {
  const { file, path, line } = problem;
  const place = [line && `line ${line}`, formatPath(path)].filter(Boolean).join(', ');
  return { file: displayName(diskPath(file, folders)), place: truncate(place), ...formatDiagnostic(problem, 'en') };
}
