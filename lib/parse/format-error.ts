import { formatOf } from '@/lib/migrations/detect-format';
import { problem, type Problem } from '@/lib/model/problems';
import { FORMAT_VERSION, SITE_FILE, type Snapshot } from '@/lib/model/snapshot';

/**
 * The error for content in an older or newer format, which cannot be read at all. Content that does not show its
 * format is read as the current one, and the schema of site.json then asks for "formatVersion".
 */
export function findFormatError(snapshot: Snapshot): Problem | undefined {
  const version = formatOf(snapshot) ?? FORMAT_VERSION;
  if (version === FORMAT_VERSION) return undefined;
  const code = version < FORMAT_VERSION ? 'olderFormat' : 'newerFormat';
  return problem(code, { file: SITE_FILE, path: ['formatVersion'] }, { version, known: FORMAT_VERSION });
}
