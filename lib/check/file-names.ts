import { CONTENT_TYPES } from '@/lib/model/content-types';
import { PHOTO_FOLDER, baseName, parentFolder } from '@/lib/model/photo-names';
import { findClosestMatch, createDiagnostic, type Diagnostic } from '@/lib/model/diagnostics';
import { messagesFile, type Snapshot } from '@/lib/model/snapshot';
import { groupBy } from '@/lib/model/values';
import { getEntryFile, matchFile } from '@/lib/parse/entries';
import type { CheckContext } from './context';

/** Strips repeated extensions too, because Notepad adds ".txt" to a name and Windows hides it. */
function withoutExtensions(name: string): string {
  return name.replace(/(\.(jsonc?|md|markdown|txt))+$/i, '');
}

function listFiles({ texts, undecodable, files }: Snapshot): string[] {
  return [...texts.keys(), ...undecodable.keys(), ...files];
}

function isReadBySite(file: string): boolean {
  return /^messages\/[\w-]+\.json$/.test(file) || CONTENT_TYPES.some((contentType) => matchFile(contentType, file));
}

/** A free name under which a file would be read: "loft.json" for "loft.json.txt", "index.de.md" for "de.md". */
function suggestName(snapshot: Snapshot, file: string): string | undefined {
  const folder = parentFolder(file);
  const stem = withoutExtensions(baseName(file));
  const markdownNames = /(^|\.)[a-z]{2}$/.test(stem) ? [`${stem}.md`, `index.${stem}.md`] : [];
  const name = [`${stem}.json`, ...markdownNames].find((candidate) => isReadBySite(`${folder}/${candidate}`));
  return listFiles(snapshot).includes(`${folder}/${name}`) ? undefined : name;
}

/** Whether a file's name is probably a wrong spelling of the expected one. */
function isMisspelling(name: string, expected: string): boolean {
  const stem = withoutExtensions(name);
  const expectedStem = withoutExtensions(expected);
  if (stem.toLowerCase() === expectedStem || `index.${name}` === expected) return true;
  // Language codes differ by a letter or two anyway, and a hyphen suggests a deliberate copy such as "ski-old".
  const canCompareStems = expectedStem.length > 2 && !expectedStem.includes('.') && !stem.includes('-');
  if (canCompareStems && findClosestMatch(stem, [expectedStem])) return true;
  const extension = name.slice(expectedStem.length);
  return (
    name.startsWith(`${expectedStem}.`) && Boolean(findClosestMatch(extension, [expected.slice(expectedStem.length)]))
  );
}

/** Finds the name of a file, in the same folder, that was probably meant to be the missing one. */
function findMisnamedFile(snapshot: Snapshot, missing: string): string | undefined {
  return listFiles(snapshot)
    .filter((file) => parentFolder(file) === parentFolder(missing) && !isReadBySite(file))
    .map(baseName)
    .find((name) => isMisspelling(name, baseName(missing)));
}

/** If a diagnostic is about a missing file and a file with almost that name exists, the fix is to rename it. */
export function suggestRename(snapshot: Snapshot, diagnostic: Diagnostic): Diagnostic {
  const { file, path } = diagnostic;
  const isMissing = !path && file.includes('.') && !listFiles(snapshot).includes(file);
  const written = isMissing && findMisnamedFile(snapshot, file);
  return written ? createDiagnostic('misnamedFile', diagnostic, { written, name: baseName(file) }) : diagnostic;
}

/** Checks for required files, and for files that the site does not read. A misspelt name would silently drop pages. */
export function checkFileNames({ content: { snapshot, entries, languages }, error, warn }: CheckContext): void {
  for (const file of snapshot.undecodable.keys()) {
    if (isReadBySite(file)) error('notUtf8', { file });
  }
  const files = listFiles(snapshot);
  const missing = CONTENT_TYPES.filter(
    (contentType) => contentType.whenMissing === 'error' && !entries.some((entry) => entry.contentType === contentType),
  ).map((contentType) => getEntryFile(contentType, '', languages[0]));
  const singleFiles = CONTENT_TYPES.filter(({ file }) => !file.includes('{')).map((contentType) =>
    getEntryFile(contentType),
  );
  const misspelt = [...singleFiles, ...languages.map(messagesFile)].filter(
    (file) => !files.includes(file) && findMisnamedFile(snapshot, file),
  );
  for (const file of [...missing, ...misspelt]) error('missingFile', { file });

  const named = entries.filter(({ id }) => id);
  for (const [first, ...duplicates] of groupBy(
    named,
    ({ contentType, id }) => `${contentType.name}/${id.toLowerCase()}`,
  )) {
    for (const { file } of duplicates) error('duplicateEntry', { file }, { other: first.id });
  }

  const strays = files.filter(
    (file) =>
      /^content\/.*\.(json|md)\b/i.test(file) &&
      !isReadBySite(file) &&
      !(file.startsWith(PHOTO_FOLDER) && snapshot.files.includes(file)) &&
      !misspelt.some((expected) => findMisnamedFile(snapshot, expected) === baseName(file)),
  );
  const known = CONTENT_TYPES.map((contentType) => contentType.file);
  for (const file of strays) warn('unknownFile', { file }, { known, guess: suggestName(snapshot, file) });
}
