// Moves the texts of entries out of messages/ and into the entries.
import { isObject, takeValue, valueAt, type JsonObject } from '../json-values';
import { ID_PATTERN, LANGUAGES, below, messagesFile, type Draft, type Location } from './draft';
import { FORMAT_2_KEYS } from './remaining-messages';

/** A message or a group of messages in each language, or undefined for a language that lacks it. */
function getInAllLanguages(draft: Draft, key: string): unknown[] {
  return LANGUAGES.map((language) => draft.get({ file: messagesFile(language), path: key.split('.') }));
}

/** Whether any language has this message or group, or had it before it moved. */
export function hasMessage(draft: Draft, key: string): boolean {
  const hasMoved = [...draft.movedMessages.keys()].some((moved) => `${moved}.`.startsWith(`${key}.`));
  return hasMoved || getInAllLanguages(draft, key).some((value) => value !== undefined);
}

/** Moves a message, in every language, into an entry. Two entries may share one message. */
export function moveMessage(draft: Draft, to: Location, key: string): void {
  const path = key.split('.');
  const texts: JsonObject = { ...draft.movedMessages.get(key) };
  draft.add(to, texts);
  for (const language of LANGUAGES) {
    const file = messagesFile(language);
    const text = takeValue(draft.documents.get(file), path);
    if (text !== undefined) texts[language] = text;
    draft.moves.push({ from: { file, path }, to: below(to, language) });
  }
  draft.movedMessages.set(key, texts);
}

/** Gives each item of a list its texts, from `<namespace>.<id>`. An item that was only an id becomes an object. */
export function moveItemMessages(draft: Draft, list: Location, namespace: string, fields?: string[]): void {
  for (const item of draft.items(list)) {
    const written = draft.get(item);
    if (typeof written === 'string') draft.set(item, { id: written });
    if (!isObject(draft.get(item))) continue;
    const key = `${namespace}.${String(draft.get(below(item, 'id')))}`;
    if (!fields) moveMessage(draft, below(item, 'name'), key);
    for (const field of fields ?? []) moveMessage(draft, below(item, field), `${key}.${field}`);
  }
}

/** Moves the optional messages of one object. */
export function moveFieldMessages(draft: Draft, to: Location, namespace: string, fields: string[]): void {
  if (!isObject(draft.get(to))) return;
  for (const field of fields) {
    const key = `${namespace}.${field}`;
    if (hasMessage(draft, key)) moveMessage(draft, below(to, field), key);
  }
}

/** Moves a room's or a post's texts for search engines, unless a built-in page has the same key. */
export function moveMetaMessages(draft: Draft, entry: Location, id: string): void {
  if (!hasMessage(draft, `meta.${id}`) || FORMAT_2_KEYS.has(`meta.${id}.title`)) return;
  draft.add(below(entry, 'meta'), {});
  moveFieldMessages(draft, below(entry, 'meta'), `meta.${id}`, ['title', 'description']);
}

/** Turns a namespace of names into a list. It gets those in use, and those that are plain text in every language. */
export function moveNamesToList(draft: Draft, list: Location, namespace: string, usedIds: unknown[]): void {
  const groups = getInAllLanguages(draft, namespace);
  const isPlainText = (text: unknown): boolean => typeof text === 'string' && /^[^{<]+$/.test(text);
  const isComplete = (id: string): boolean => groups.every((group) => isPlainText(valueAt(group, [id])));
  const ids = new Set(groups.flatMap((group) => (isObject(group) ? Object.keys(group) : [])));
  const listedIds = [...ids].filter((id) => ID_PATTERN.test(id) && (usedIds.includes(id) || isComplete(id)));
  draft.add(list, listedIds);
  moveItemMessages(draft, list, namespace);
}
