import { formatDiagnostic, truncate } from '@/lib/check/format-diagnostic';
import { formatPath, type Diagnostic } from '@/lib/model/diagnostics';
import type { FormattedDiagnostic } from './errors';
import { diskPath, displayName, type Folders } from './folders';

/** Formats a diagnostic for a terminal: in English, and with the file's path on disk. */
export function formatForTerminal(diagnostic: Diagnostic, folders?: Folders): FormattedDiagnostic {
  const { file, path, line } = diagnostic;
  const place = [line && `line ${line}`, formatPath(path)].filter(Boolean).join(', ');
  return { file: displayName(diskPath(file, folders)), place: truncate(place), ...formatDiagnostic(diagnostic) };
}
