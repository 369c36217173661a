// Reads, checks and writes the hotel's files for the translation commands.
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { checkSnapshot, type Inspection } from '@/lib/check';
import type { Snapshot } from '@/lib/model/snapshot';
import { cleanText } from '@/lib/parse/clean-text';
import { withDraftLanguages } from '@/lib/parse/draft-languages';
import type { ReadContent } from '@/lib/parse/read-content';
import { DiagnosticError } from '@/lib/source/errors';
import { diskPath } from '@/lib/source/folders';
import { formatForTerminal } from '@/lib/source/format-for-terminal';
import { readSnapshot } from '@/lib/source/read-snapshot';
import { getSettings } from '@/lib/source/settings';
import { drawableCharacters } from '../check/theme-files';
import { realPath } from '../support/files';

/** The new contents of files, with LF line ends, by their names in a snapshot. */
export type Edits = Map<string, string>;

/** Runs the checks of `npm run check` on the edited site, except that a missing translation is not an error. */
export function checkSite(snapshot: Snapshot, edits: Edits = new Map()): Inspection {
  const settings = getSettings();
  const texts = new Map(snapshot.texts);
  for (const [file, contents] of edits) texts.set(file, cleanText(contents));
  return checkSnapshot(withDraftLanguages({ ...snapshot, texts }), {
    bookingUrl: settings.bookingUrl,
    fonts: (content) => drawableCharacters(content, settings),
  });
}

/** Throws if the site has errors other than missing translations. */
export function readSite(): ReadContent {
  const snapshot = readSnapshot();
  const inspection = checkSite(snapshot);
  if (inspection.errors.length > 0)
    throw new DiagnosticError(inspection.errors.map((error) => formatForTerminal(error)));
  return { ...inspection.content, snapshot };
}

function readBytes(file: string): Buffer | undefined {
  return existsSync(diskPath(file)) ? readFileSync(diskPath(file)) : undefined;
}

/** A file's text with LF line ends. Unlike a snapshot's text, it is not cleaned, so it can be written back. */
export function readRawText(file: string): string | undefined {
  const bytes = readBytes(file);
  return bytes && legacyHookDecode(bytes, 'utf-8').replaceAll('\r\n', '\n');
}

/** Each file keeps its line ends and byte order mark. None is replaced until all have been written. */
export function writeEdits(edits: Edits): void {
  const files: { tempFile: string; target: string }[] = [];
  try {
    for (const [file, contents] of edits) {
      if (contents === readRawText(file)) continue;
      const before = readBytes(file)?.toString() ?? '';
      const lines = before.includes('\r\n') ? contents.replaceAll('\n', '\r\n') : contents;
      const target = realPath(diskPath(file));
      const tempFile = path.join(path.dirname(target), `.${path.basename(target)}.part`);
      files.push({ tempFile, target });
      mkdirSync(path.dirname(target), { recursive: true });
      writeFileSync(tempFile, (before.startsWith('\uFEFF') ? '\uFEFF' : '') + lines);
    }
    for (const { tempFile, target } of files) renameSync(tempFile, target);
  } finally {
    for (const { tempFile } of files) rmSync(tempFile, { force: true });
  }
}
