import { existsSync, readFileSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { formatOf, migrate } from '@/lib/migrations';
import { FORMAT_VERSION } from '@/lib/model/snapshot';
import { editorSchemas } from '@/lib/parse/editor-schemas';
import { diskPath, type Folders } from '@/lib/source/folders';
import { readSnapshot } from '@/lib/source/read-snapshot';

export interface Changes {
  /** Texts by absolute path. */
  write: Map<string, string>;
  remove: string[];
}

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

/** What brings a hotel's files to the present format. Photos never move. Throws a MigrationError where it cannot. */
export function migratedFiles(folders: Folders): Changes {
  const snapshot = readSnapshot(folders);
  const changes = schemaChanges(folders);
  if (formatOf(snapshot) === FORMAT_VERSION) return changes;

  const { texts, undecodable } = migrate(snapshot);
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
