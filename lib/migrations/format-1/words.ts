import { COPY_KEYS, MESSAGE_KEYS, UNUSED } from '@/lib/model/message-keys';
import { ID_PATTERN } from '@/lib/model/fields';
import { messagesFile } from '@/lib/model/snapshot';
import { isRecord, leavesOf, startsWith, valueAt } from '@/lib/model/values';
import { LANGUAGES, below, take, type Draft, type Json, type Target } from './draft';

function catalogues(draft: Draft): (Json | undefined)[] {
  return LANGUAGES.map((language) => draft.documents.get(messagesFile(language)));
}

/** Also those that have moved already. */
export function hasWords(draft: Draft, key: string): boolean {
  const path = key.split('.');
  return (
    catalogues(draft).some((catalogue) => valueAt(catalogue, path) !== undefined) ||
    draft.origins.some(({ from }) => from.file.startsWith('messages/') && startsWith(from.path ?? [], path))
  );
}

/** Moves a message, in every language, into an entry. Two places may name one message. */
export function moveWords(draft: Draft, to: Target, key: string): void {
  const path = key.split('.');
  const earlier = draft.origins.find(({ from, to: { path: place } }) => from.path?.join('.') === key && place);
  const moved = earlier && draft.get({ file: earlier.to.file, path: earlier.to.path?.slice(0, -1) ?? [] });
  const texts = catalogues(draft).map((catalogue, index) => [LANGUAGES[index], take(catalogue, path)]);
  draft.set(to, moved ?? Object.fromEntries(texts.filter(([, text]) => text !== undefined)));
  for (const language of LANGUAGES) {
    draft.origins.push({ to: below(to, language), from: { file: messagesFile(language), path } });
  }
}

/** Gives each item of a list its words, from `<namespace>.<id>`. An item that was only an id becomes a group. */
export function wordItems(draft: Draft, list: Target, namespace: string, fields?: string[]): void {
  for (const item of draft.items(list)) {
    const written = draft.get(item);
    if (typeof written === 'string') draft.set(item, { id: written });
    const id = draft.get(below(item, 'id'));
    if (!isRecord(draft.get(item))) continue;
    if (!fields) moveWords(draft, below(item, 'name'), `${namespace}.${String(id)}`);
    for (const field of fields ?? []) moveWords(draft, below(item, field), `${namespace}.${String(id)}.${field}`);
  }
}

/** Moves those of a group's messages that are there. */
export function moveFields(draft: Draft, to: Target, namespace: string, fields: string[]): void {
  if (!isRecord(draft.get(to))) return;
  for (const field of fields.filter((name) => hasWords(draft, `${namespace}.${name}`))) {
    moveWords(draft, below(to, field), `${namespace}.${field}`);
  }
}

/** A room's or a post's texts for search engines. */
export function moveMeta(draft: Draft, entry: Target, id: string): void {
  if (!hasWords(draft, `meta.${id}`) || MESSAGE_KEYS.has(`meta.${id}.title`)) return;
  draft.set(below(entry, 'meta'), {});
  moveFields(draft, below(entry, 'meta'), `meta.${id}`, ['title', 'description']);
}

/** Makes a list of a namespace's names: those in use, and those that are ready for use in every language. */
export function listNames(draft: Draft, list: Target, namespace: string, used: unknown[]): void {
  const path = namespace.split('.');
  const groups = catalogues(draft).map((catalogue) => valueAt(catalogue, path));
  const isReady = (id: string): boolean =>
    groups.every((group) => typeof valueAt(group, [id]) === 'string' && /^[^{<]+$/.test(String(valueAt(group, [id]))));
  const ids = [...new Set(groups.flatMap((group) => (isRecord(group) ? Object.keys(group) : [])))];
  const kept = ids.filter((id) => ID_PATTERN.test(id) && (used.includes(id) || isReady(id)));
  draft.set(list, kept, { file: messagesFile('tr'), path });
  wordItems(draft, list, namespace);
}

export function dropWords(draft: Draft, isDropped: (file: string, key: string, text: unknown) => boolean): void {
  for (const file of LANGUAGES.map(messagesFile)) {
    const catalogue = draft.documents.get(file) ?? {};
    for (const { path, value } of leavesOf(catalogue)) {
      if (!COPY_KEYS.has(path.join('.')) && isDropped(file, path.join('.'), value)) take(catalogue, path);
    }
  }
}

/** Format 1 kept the words of removed entries. A key that one language alone has is more likely a slip, and stays. */
const LEFTOVER =
  /^(meta|rooms\.(types|views|amenities)|blog\.(categories|tags))\.|\.(items|list|venues|kinds|layouts|questions|dishes|notes|plans|lifts|members)\./;

/** Sets aside what the site does not read, so that no word is lost. */
export function setAsideLeftovers(draft: Draft): void {
  const leaves = catalogues(draft).flatMap((catalogue, index) =>
    leavesOf(catalogue ?? {})
      .map((leaf) => ({ ...leaf, catalogue, file: messagesFile(LANGUAGES[index] ?? ''), key: leaf.path.join('.') }))
      .filter(({ key, path }) => !MESSAGE_KEYS.has(key) && path.every((part) => typeof part === 'string')),
  );
  for (const { catalogue, file, path, key } of leaves) {
    if (!LEFTOVER.test(key) && leaves.filter((other) => other.key === key).length < 2) continue;
    const value = take(catalogue, path);
    const to = { file, path: [UNUSED, ...path] };
    for (let depth = 1; depth < to.path.length; depth++) {
      const group = { file, path: to.path.slice(0, depth) };
      draft.set(group, draft.get(group) ?? {});
    }
    draft.set(to, value, { file, path });
  }
}
