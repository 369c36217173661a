import { addJsonComment, listJsonComments, updateJson } from '@/lib/json/edit';
import { SITE_FILE } from '../hotel-files';
import { isObject, startsWith } from '../json-values';
import { below, type Draft, type Location } from './draft';

/** These open an object, in this order. Other keys keep the order that they have. */
const FIRST_KEYS = ['$schema', 'formatVersion', 'sample', 'enabled', 'order', 'id', 'name', 'title'];

/** Where a value went or, if it is gone, the nearest value that is left. */
function findDestination(draft: Draft, old: Location): Location {
  const moves = draft.moves
    .filter(({ from }) => from.file === old.file)
    .sort((a, b) => b.from.path.length - a.from.path.length);
  const movedWithParent = moves
    .filter(({ from }) => startsWith(old.path, from.path))
    .map(({ from, to }) => below(to, ...old.path.slice(from.path.length)));
  const movedChildren = moves
    .filter(({ from }) => old.path.length > 0 && startsWith(from.path, old.path))
    .map(({ to }) => to);
  const roots = [...movedWithParent, old].map(({ file }) => ({ file, path: [] }));
  const candidates = [...movedWithParent, old, ...movedChildren, ...roots];
  return candidates.find((location) => draft.get(location) !== undefined) ?? { file: SITE_FILE, path: [] };
}

function withOrderedKeys(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withOrderedKeys);
  if (!isObject(value)) return value;
  const keys = new Set([...FIRST_KEYS.filter((key) => key in value), ...Object.keys(value)]);
  return Object.fromEntries([...keys].map((key) => [key, withOrderedKeys(value[key])]));
}

/** The link to a file's JSON Schema, for text editors. Messages and unused files have none. */
function getSchemaLink(file: string): string | undefined {
  if (file.startsWith('content/rooms/')) return '../schemas/room.schema.json';
  const name = /^content\/([^/]+)\.json$/.exec(file)?.[1];
  return name && `./schemas/${name}.schema.json`;
}

/** The texts of the rewritten files, by name. Each comment stands above the value that it was about. */
export function printDocuments(draft: Draft): Map<string, string> {
  const texts = new Map<string, string>();
  for (const [file, value] of draft.documents) {
    texts.set(file, updateJson('', withOrderedKeys({ ...value, $schema: getSchemaLink(file) ?? value.$schema })));
  }
  for (const file of draft.openedFiles) {
    for (const { text, path } of listJsonComments(draft.original.texts.get(file) ?? '')) {
      const to = findDestination(draft, { file, path });
      texts.set(to.file, addJsonComment(texts.get(to.file) ?? '', { text, path: to.path }));
    }
  }
  return texts;
}
