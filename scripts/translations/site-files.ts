import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { checkSnapshot, type Inspection } from '@/lib/check';
import { setJsonValue } from '@/lib/json/edit';
import { SITE_FILE, type Snapshot } from '@/lib/model/snapshot';
import { isRecord } from '@/lib/model/values';
import { cleanText } from '@/lib/parse/clean-text';
import { parseJson } from '@/lib/parse/json-source';
import { ProblemError } from '@/lib/source/errors';
import { diskPath } from '@/lib/source/folders';
import { inWords } from '@/lib/source/in-words';
import { readSnapshot } from '@/lib/source/read-snapshot';
import { getSettings } from '@/lib/source/settings';
import { drawableCharacters } from '../check/theme-files';
import { realPath } from '../support/files';

/** New contents, with LF line ends, by their files' names in a snapshot. */
export type Edits = Map<string, string>;

/** The checks of `npm run check`, except that a missing translation is no error: it is the work in hand. */
export function inspect(snapshot: Snapshot, edits: Edits = new Map()): Inspection {
  const settings = getSettings();
  const texts = new Map(snapshot.texts);
  for (const [file, contents] of edits) texts.set(file, cleanText(contents));
  const site = texts.get(SITE_FILE) ?? '';
  const { value, problems } = parseJson(SITE_FILE, site);
  if (isRecord(value) && problems.length === 0)
    texts.set(SITE_FILE, setJsonValue(site, ['missingTranslations'], 'use-default'));
  return checkSnapshot(
    { ...snapshot, texts },
    { bookingUrl: settings.bookingUrl, fonts: (content) => drawableCharacters(content, settings) },
  );
}

/** The site as it is. It must be in the present format, and have no mistakes but gaps. */
export function readSite(): Inspection & { snapshot: Snapshot } {
  const snapshot = readSnapshot();
  const inspection = inspect(snapshot);
  if (inspection.errors.length > 0) throw new ProblemError(inspection.errors.map((found) => inWords(found)));
  return { ...inspection, snapshot };
}

function bytesOf(file: string): Buffer | undefined {
  return existsSync(diskPath(file)) ? readFileSync(diskPath(file)) : undefined;
}

/** A file as it was typed, which a snapshot's cleaned text is not. */
export function contentsOf(file: string): string | undefined {
  const bytes = bytesOf(file);
  return bytes && legacyHookDecode(bytes, 'utf-8').replaceAll('\r\n', '\n');
}

/** Each file keeps its line ends and byte order mark. None is replaced until all are on the disk. */
export function writeEdits(edits: Edits): void {
  const files = [...edits]
    .filter(([file, contents]) => contents !== contentsOf(file))
    .map(([file, contents]) => {
      const [before, target] = [bytesOf(file)?.toString() ?? '', realPath(diskPath(file))];
      const lines = before.includes('\r\n') ? contents.replaceAll('\n', '\r\n') : contents;
      const draft = path.join(path.dirname(target), `.${path.basename(target)}.part`);
      return { target, draft, text: (before.startsWith('\uFEFF') ? '\uFEFF' : '') + lines };
    });
  try {
    for (const { draft, text } of files) {
      mkdirSync(path.dirname(draft), { recursive: true });
      writeFileSync(draft, text);
    }
    for (const { draft, target } of files) renameSync(draft, target);
  } finally {
    for (const { draft } of files) rmSync(draft, { force: true });
  }
}
