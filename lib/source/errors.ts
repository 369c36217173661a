import { resolveManualPaths } from './product-root';

/** A diagnostic that is formatted for a terminal. */
export interface FormattedDiagnostic {
  /** A path relative to the site's folder, or where a setting comes from. */
  file: string;
  /** A line, a key path or both. */
  place?: string;
  cause: string;
  fix: string;
}

export function diagnosticToString({ file, place, cause, fix }: FormattedDiagnostic): string {
  return resolveManualPaths(`${file}${place ? `: ${place}` : ''}\n  ${cause}\n  Fix: ${fix}`);
}

/** An error in the user's files or input. Commands print it without a stack trace. */
export class DiagnosticError extends Error {
  constructor(readonly diagnostics: FormattedDiagnostic[]) {
    super(diagnostics.map(diagnosticToString).join('\n\n'));
    this.name = 'DiagnosticError';
  }
}

/** Ends a command with one error. */
export function fail(file: string, cause: string, fix: string): never {
  throw new DiagnosticError([{ file, cause, fix }]);
}

/** Runs an action, and returns the diagnostics that it throws. Any other error is thrown again. */
export function catchDiagnostics<T>(action: () => T): { value?: T; diagnostics: FormattedDiagnostic[] } {
  try {
    return { value: action(), diagnostics: [] };
  } catch (error) {
    if (error instanceof DiagnosticError) return { diagnostics: error.diagnostics };
    throw error;
  }
}
