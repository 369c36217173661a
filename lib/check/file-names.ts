import { KINDS } from '@/lib/model/kinds';
import { PHOTO_FOLDER, folderOf } from '@/lib/model/photo-names';
import { nearest, problem, type Problem } from '@/lib/model/problems';
import { messagesFile, type Snapshot } from '@/lib/model/snapshot';
import { groupBy } from '@/lib/model/values';
import { fileOf, matchFile } from '@/lib/parse/entries';
import type { Found, Scope } from './scope';

const baseName = (file: string): string => file.slice(file.lastIndexOf('/') + 1);

/** Notepad adds ".txt" to a name, and Windows hides it. */
const stemOf = (name: string): string => name.replace(/(\.(jsonc?|md|markdown|txt))+$/i, '');

function namesOf({ texts, undecodable, files }: Snapshot): string[] {
  return [...texts.keys(), ...undecodable.keys(), ...files];
}

function isRead(file: string): boolean {
  return /^messages\/[\w-]+\.json$/.test(file) || KINDS.some((kind) => matchFile(kind, file));
}

/** The name under which a file would be read: "loft.json" for "loft.json.txt", "index.de.md" for a post's "de.md". */
function readableName(file: string): string | undefined {
  const [folder, stem] = [folderOf(file), stemOf(baseName(file))];
  return [`${stem}.json`, `${stem}.md`, `index.${stem}.md`].find(
    (name) => isRead(`${folder}/${name}`) && (name.endsWith('.json') || /(^|\.)[a-z]{2}\.md$/.test(name)),
  );
}

/** The file beside a missing one that was probably meant to be it. */
function misnamed(snapshot: Snapshot, file: string): string | undefined {
  const [name, stem] = [baseName(file), stemOf(baseName(file))];
  const others = namesOf(snapshot).filter((other) => folderOf(other) === folderOf(file) && !isRead(other));
  return others
    .map(baseName)
    .find(
      (other) =>
        stemOf(other).toLowerCase() === stem ||
        `index.${other}` === name ||
        (stem.length > 2 && !stem.includes('.') && nearest(stemOf(other), [stem]) && !stemOf(other).includes('-')) ||
        (other.startsWith(`${stem}.`) && nearest(other.slice(stem.length), [name.slice(stem.length)])),
    );
}

/** Where a file is missing and one of almost its name is there, the fix is to rename that. */
export function withRenaming(snapshot: Snapshot, found: Problem): Problem {
  const isAbsent = !found.path && found.file.includes('.') && !namesOf(snapshot).includes(found.file);
  const written = isAbsent && misnamed(snapshot, found.file);
  return written ? problem('misnamedFile', found, { written, name: baseName(found.file) }) : found;
}

/** Files that must be there, and those that nothing reads: a misspelt one would take its pages off without a word. */
export function checkFileNames({ content: { snapshot, entries, languages } }: Scope): Found {
  const names = namesOf(snapshot);
  const required = KINDS.filter(
    (kind) => kind.whenMissing === 'error' && !entries.some((entry) => entry.kind === kind),
  );
  const known = KINDS.filter(({ file }) => !file.includes('{')).map(({ file }) => file);
  const slips = [...known.map((file) => `content/${file}`), ...languages.map(messagesFile)].filter(
    (file) => !names.includes(file) && misnamed(snapshot, file),
  );
  const strays = names.filter(
    (file) =>
      /^content\/.*\.(json|md)\b/i.test(file) &&
      !isRead(file) &&
      !(file.startsWith(PHOTO_FOLDER) && snapshot.files.includes(file)) &&
      !slips.some((slip) => misnamed(snapshot, slip) === baseName(file)),
  );
  const twins = groupBy(
    entries.filter(({ id }) => id),
    ({ kind, id }) => `${kind.name}/${id.toLowerCase()}`,
  );
  return {
    errors: [
      ...[...snapshot.undecodable.keys()].filter(isRead).map((file) => problem('notText', { file })),
      ...required.map((kind) => problem('missingFile', { file: fileOf(kind, '', languages[0]) })),
      ...slips.map((file) => problem('missingFile', { file })),
      ...twins.flatMap(([first, ...others]) =>
        others.map(({ file }) => problem('entryTwice', { file }, { other: first.id })),
      ),
    ],
    warnings: strays.map((file) => {
      const guess = readableName(file);
      const isFree = !names.includes(`${folderOf(file)}/${guess}`);
      return problem(
        'strayFile',
        { file },
        { known: KINDS.map((kind) => kind.file), guess: isFree ? guess : undefined },
      );
    }),
  };
}
