// Sorts out what is left in messages/ after the entries have taken their texts.
import { createHash } from 'node:crypto';
import { isObject, takeValue } from '../json-values';
import { LANGUAGES, messagesFile, type Draft } from './draft';
import format2Keys from './format-2-message-keys.json' with { type: 'json' };
import releasedHashes from './released-message-hashes.json' with { type: 'json' };

interface Message {
  file: string;
  path: string[];
  key: string;
  value: unknown;
}

function toDottedKeys(namesByNamespace: Record<string, string[]>): string[] {
  return Object.entries(namesByNamespace).flatMap(([namespace, names]) => names.map((name) => `${namespace}.${name}`));
}

/** The keys whose texts describe the hotel. The product has no text of its own to put in their place. */
const PAGE_COPY_KEYS = new Set(toDottedKeys(format2Keys.pageCopy));
/** Every key of messages/ that format 2 reads. */
export const FORMAT_2_KEYS = new Set([...PAGE_COPY_KEYS, ...toDottedKeys(format2Keys.interface)]);
/** The start of the SHA-256 of "<file> <key> <text>", for each interface message of release 1.0.0. */
const RELEASED_HASHES = new Set(releasedHashes.join(' ').split(' '));
/** The keys of entries, whose texts stayed in format 1's messages after the entry was removed. */
const ENTRY_KEY =
  /^(meta|rooms\.(types|views|amenities)|blog\.(categories|tags))\.|\.(items|list|venues|kinds|layouts|questions|dishes|notes|plans|lifts|members)\./;

function listMessages(draft: Draft): Message[] {
  function listBelow(file: string, path: string[], value: unknown): Message[] {
    if (!isObject(value)) return [{ file, path, key: path.join('.'), value }];
    return Object.entries(value).flatMap(([key, child]) => listBelow(file, [...path, key], child));
  }
  return LANGUAGES.map(messagesFile).flatMap((file) => listBelow(file, [], draft.documents.get(file) ?? {}));
}

/** Removes the interface messages that the hotel never changed, so that it gets the product's later corrections. */
export function dropReleasedMessages(draft: Draft): void {
  for (const { file, path, key, value } of listMessages(draft)) {
    const hash = createHash('sha256')
      .update(`${file} ${key} ${String(value)}`)
      .digest('base64url');
    if (RELEASED_HASHES.has(hash.slice(0, 7)) && !PAGE_COPY_KEYS.has(key)) takeValue(draft.documents.get(file), path);
  }
}

/** Moves the messages that format 2 does not read below "unused", so that no text is lost. */
export function setAsideUnusedMessages(draft: Draft): void {
  const unknown = listMessages(draft).filter(({ key, path }) => !FORMAT_2_KEYS.has(key) && path[0] !== 'unused');
  for (const { file, path, key, value } of unknown) {
    // A key that only one language has is probably a typo. It stays where the check will point it out.
    const isInOneLanguage = unknown.filter((other) => other.key === key).length === 1;
    if (isInOneLanguage && !ENTRY_KEY.test(key)) continue;
    takeValue(draft.documents.get(file), path);
    const to = { file, path: ['unused', ...path] };
    for (let depth = 1; depth < to.path.length; depth++) {
      const group = { file, path: to.path.slice(0, depth) };
      if (!isObject(draft.get(group))) draft.add(group, {});
    }
    draft.add(to, value);
    draft.moves.push({ from: { file, path }, to });
  }
}
