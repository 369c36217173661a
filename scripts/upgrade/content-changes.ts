// The changes to the hotel's own files: its content, and the editor's earlier versions of it.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { MigrationError, migrate, type HotelFiles } from '@/lib/migrations';
import { DiagnosticError } from '@/lib/source/errors';
import { diskPath, displayName } from '@/lib/source/folders';
import { readSnapshot } from '@/lib/source/read-snapshot';
import { cachedHistoryDir, historyDir } from '../editor/history-folder';
import { listFiles } from '../support/files';
import type { FileChange } from './changes';

/** A snapshot's names begin with content/ or messages/, but .env may put those folders elsewhere. */
function toSitePath(name: string): string {
  return displayName(diskPath(name));
}

function contentsByName({ texts, undecodable }: HotelFiles): Map<string, string | Uint8Array> {
  return new Map<string, string | Uint8Array>([...texts, ...undecodable]);
}

/** Migrates the content to this release's format. Throws if any of it cannot be read. */
export function planMigration(): FileChange[] {
  const snapshot = readSnapshot();
  try {
    const before = contentsByName(snapshot);
    const after = contentsByName(migrate(snapshot));
    return [...new Set([...before.keys(), ...after.keys()])]
      .filter((name) => before.get(name) !== after.get(name))
      .map((name) => ({ file: toSitePath(name), contents: after.get(name) }));
  } catch (error) {
    if (!(error instanceof MigrationError)) throw error;
    throw new DiagnosticError(
      error.diagnostics.map(({ file, line, cause, fix }) => ({
        file: toSitePath(file),
        place: line ? `line ${line}` : undefined,
        cause,
        fix: `${fix} Nothing was changed.`,
      })),
    );
  }
}

/** Moves the local editor’s versions out of the cache, as changes that a dry run can list and an undo can reverse. */
export function planHistoryMove(): FileChange[] {
  const versions = listFiles(cachedHistoryDir());
  if (versions.length === 0) return [];
  const moves = versions.flatMap((version) => {
    const cached = path.join(cachedHistoryDir(), version);
    return [
      { file: displayName(cached) },
      { file: displayName(path.join(historyDir(), version)), contents: readFileSync(cached) },
    ];
  });
  return [{ file: displayName(path.join(historyDir(), '.gitignore')), contents: '*\n' }, ...moves];
}
