import { formatOf } from '@/lib/migrations/detect-format';
import { createDiagnostic, type Diagnostic } from '@/lib/model/diagnostics';
import { FORMAT_VERSION, SITE_FILE, type Snapshot } from '@/lib/model/snapshot';

/**
 * The error for content in an older or newer format, which cannot be read at all. Content that does not show its
 * format is read as the current one, and the schema of site.json then asks for "formatVersion".
 */
export function findFormatError(snapshot: Snapshot): Diagnostic | undefined {
  const version = formatOf(snapshot) ?? FORMAT_VERSION;
  if (version === FORMAT_VERSION) return undefined;
  const code = version < FORMAT_VERSION ? 'olderFormat' : 'newerFormat';
  return createDiagnostic(code, { file: SITE_FILE, path: ['formatVersion'] }, { version, known: FORMAT_VERSION });
}
