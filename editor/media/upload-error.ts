import type { Diagnostic } from '@/lib/model/diagnostics';
import { t, translateIfPresent } from '../language';

/** A file cannot be used. The message tells staff why. */
export class UploadError extends Error {}

/** A file that is ready for the repository. */
export interface PreparedFile {
  content: Blob;
  extension: string;
  /** What staff should know about it, although it can be used. */
  warnings?: string[];
}

function describe({ code, file, arguments: values }: Diagnostic): string {
  const detail = String(values.name ?? values.written ?? '');
  return translateIfPresent(`upload.codes.${code}`, { name: file, detail }) ?? t('upload.failed', { name: file });
}

/** Throws the first error of one of the build's checks, or else returns its warnings as texts for staff. */
export function acceptDiagnostics(found: { errors?: Diagnostic[]; warnings?: Diagnostic[] }): string[] {
  const [error] = found.errors ?? [];
  if (error) throw new UploadError(describe(error));
  return (found.warnings ?? []).map(describe);
}
