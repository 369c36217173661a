import type { Problem } from '@/lib/model/problems';
import { PROBLEMS as en } from './en';
import { tell } from './tell';
import { PROBLEMS as tr } from './tr';

export const PROBLEM_WORDING = { en, tr };

export type ProblemLanguage = keyof typeof PROBLEM_WORDING;

/** What is wrong and what to do, with no file or path before it. */
export function describeProblem(problem: Pick<Problem, 'code' | 'arguments'>, language: ProblemLanguage): string {
  return tell(problem, PROBLEM_WORDING[language]).join(' ');
}
