import { existsSync, readFileSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { checkSnapshot } from '@/lib/check';
import { formatOf, migrate } from '@/lib/migrations';
import { FORMAT_VERSION } from '@/lib/model/snapshot';
import { editorSchemas } from '@/lib/parse/editor-schemas';
import { ProblemError } from '@/lib/source/errors';
import { diskPath, type Folders } from '@/lib/source/folders';
import { inWords } from '@/lib/source/in-words';
import { readSnapshot } from '@/lib/source/read-snapshot';
import { isReleasedWord } from './released-words';

export interface Changes {
  /** Texts by absolute path. */
  write: Map<string, string>;
  remove: string[];
}

/** Mistakes that a migration would carry along unharmed. With any other, a value could be misread or lost. */
const HARMLESS = new Set(['noPublicFile', 'noPhoto', 'emptyAlbum', 'twinPhoto', 'missingTranslation']);

function schemaChanges(folders: Folders): Changes {
  const dir = diskPath('content/schemas', folders);
  const current = new Map([...editorSchemas()].map(([name, text]) => [diskPath(name, folders), text]));
  const present = existsSync(dir) ? readdirSync(dir).map((name) => path.join(dir, name)) : [];
  const isSame = (file: string, text: string): boolean =>
    present.includes(file) && readFileSync(file, 'utf8').replaceAll('\r', '') === text;
  return {
    write: new Map([...current].filter(([file, text]) => !isSame(file, text))),
    remove: present.filter((file) => file.endsWith('.schema.json') && !current.has(file)),
  };
}

/** What brings a hotel's files to the present format. Photos never move. Throws a ProblemError where it cannot. */
export function migratedFiles(folders: Folders): Changes {
  const snapshot = readSnapshot(folders);
  const changes = schemaChanges(folders);
  if (formatOf(snapshot) === FORMAT_VERSION) return changes;

  const mistakes = checkSnapshot(snapshot).errors.filter(({ code }) => !HARMLESS.has(code));
  if (mistakes.length > 0) throw new ProblemError(mistakes.map((found) => inWords(found, folders)));
  const { texts, undecodable } = migrate(snapshot, { isReleasedWord });
  for (const [name, text] of texts)
    if (snapshot.texts.get(name) !== text) changes.write.set(diskPath(name, folders), text);
  const gone = [...snapshot.texts.keys(), ...snapshot.undecodable.keys()].filter((name) => !texts.has(name));
  // A file that is no text cannot be written back, so it stays where it is.
  const removable = gone.filter(
    (name) => !undecodable.has(name) && !undecodable.has(name.replace('.json', '-off.json')),
  );
  changes.remove.push(...removable.map((name) => diskPath(name, folders)));
  return changes;
}
