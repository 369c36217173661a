/** A reason why a file cannot be migrated without losing or misreading something. */
export interface MigrationDiagnostic {
  /** The file's name before the migration. */
  file: string;
  line?: number;
  cause: string;
  fix: string;
}

/** A migration that throws this has changed nothing. */
export class MigrationError extends Error {
  constructor(readonly diagnostics: MigrationDiagnostic[]) {
    super(diagnostics.map(formatDiagnostic).join('\n\n'));
    this.name = 'MigrationError';
  }
}

function formatDiagnostic({ file, line, cause, fix }: MigrationDiagnostic): string {
  return `${file}${line ? `: line ${line}` : ''}\n  ${cause}\n  Fix: ${fix}`;
}

export function notTextDiagnostic(file: string): MigrationDiagnostic {
  return { file, cause: 'The file is not saved as UTF-8 text.', fix: 'Open it in a text editor and save it as UTF-8.' };
}
