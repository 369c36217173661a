/** A diagnostic that is formatted for a terminal. */
export interface WordedProblem {
  /** A path relative to the site's folder, or where a setting comes from. */
  file: string;
  /** A line, a key path or both. */
  place?: string;
  cause: string;
  fix: string;
}

export function formatProblem({ file, place, cause, fix }: WordedProblem): string {
  return `${file}${place ? `: ${place}` : ''}\n  ${cause}\n  Fix: ${fix}`;
}

/** An error in the user's files or input. Commands print it without a stack trace. */
export class ProblemError extends Error {
  constructor(readonly problems: WordedProblem[]) {
    super(problems.map(formatProblem).join('\n\n'));
    this.name = 'ProblemError';
  }
}

/** Runs an action, and returns the diagnostics that it throws. Any other error is thrown again. */
export function attempt<T>(action: () => T): { value?: T; problems: WordedProblem[] } {
  try {
    return { value: action(), problems: [] };
  } catch (error) {
    if (error instanceof ProblemError) return { problems: error.problems };
    throw error;
  }
}
