/** Something an operator has to put right, in words for a terminal. */
export interface WordedProblem {
  /** Relative to the project, or the name of a setting's source. */
  file: string;
  /** A line, a key path or both. */
  place?: string;
  cause: string;
  fix: string;
}

export function formatProblem({ file, place, cause, fix }: WordedProblem): string {
  return `${file}${place ? `: ${place}` : ''}\n  ${cause}\n  Fix: ${fix}`;
}

/** A command prints this with no stack trace. */
export class ProblemError extends Error {
  constructor(readonly problems: WordedProblem[]) {
    super(problems.map(formatProblem).join('\n\n'));
    this.name = 'ProblemError';
  }
}

/** Runs an action, and hands back the operator's mistakes in place of throwing them. */
export function attempt<T>(action: () => T): { value?: T; problems: WordedProblem[] } {
  try {
    return { value: action(), problems: [] };
  } catch (error) {
    if (error instanceof ProblemError) return { problems: error.problems };
    throw error;
  }
}
