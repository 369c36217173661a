import type { Locale } from '@/i18n/locales';
import { COPY_KEYS, INTERFACE_WORDS, MESSAGE_KEYS, UNUSED, isCopy } from '@/lib/model/message-keys';
import { nearest, problem, type Findings, type KeyPath, type Place } from '@/lib/model/problems';
import { messagesFile, type Snapshot } from '@/lib/model/snapshot';
import { groupBy, isRecord } from '@/lib/model/values';
import { withoutNotes } from '@/lib/parse/clean-text';
import { parseJson } from '@/lib/parse/json-source';
import { checkMessage, slotsOf } from './icu';
import { reportGap, type Found, type Scope } from './scope';

/** One language's file in messages/, read as far as its mistakes allow. */
export interface MessageFile extends Findings {
  language: Locale;
  /** The texts of known keys, by dotted key. */
  messages: Map<string, string>;
  /** Keys that have a problem already, and so are not also missing. The empty key stands for all. */
  spoilt: string[];
}

const namesBelow = (prefix: string): string[] =>
  [...MESSAGE_KEYS].flatMap((key) => (key.startsWith(prefix) ? (key.slice(prefix.length).split('.')[0] ?? []) : []));

const placeOf = (language: Locale, key: string): Place => ({ file: messagesFile(language), path: key.split('.') });

function collect(found: MessageFile, group: Record<string, unknown>, above: KeyPath): void {
  const prefix = above.map((part) => `${part}.`).join('');
  const known = namesBelow(prefix);
  for (const [name, value] of Object.entries(group)) {
    const [key, path] = [prefix + name, [...above, name]];
    const place = { file: messagesFile(found.language), path };
    const spoil = (...mistake: Findings['errors']): unknown => found.errors.push(...mistake) && found.spoilt.push(key);
    if (key === UNUSED) continue;
    if (name.includes('.')) spoil(problem('dottedKey', place, { key: name }));
    else if (!known.includes(name))
      found.warnings.push(problem('unknownMessage', place, { key: name, guess: nearest(name, known) }));
    else if (isRecord(value) && MESSAGE_KEYS.has(key)) spoil(problem('groupForText', place));
    else if (isRecord(value)) collect(found, value, path);
    else if (typeof value !== 'string') spoil(problem('notAText', place, { value }));
    else if (!MESSAGE_KEYS.has(key))
      spoil(problem('textForGroup', place, { example: `${key}.${namesBelow(`${key}.`)[0]}` }));
    else if (value.trim() === '') spoil(problem('emptyText', place));
    else found.messages.set(key, value);
  }
}

export function readMessageFile({ texts }: Snapshot, language: Locale): MessageFile {
  const file = messagesFile(language);
  const { value, problems } = parseJson(file, texts.get(file) ?? '{}');
  const found: MessageFile = { language, messages: new Map(), spoilt: [], errors: problems, warnings: [] };
  if (isRecord(value)) collect(found, withoutNotes(value) as typeof value, []);
  else found.spoilt.push('');
  if (!isRecord(value) && value !== undefined) found.errors.push(problem('noKeys', { file, path: [] }));
  return found;
}

/** Page copy that another language has, by the group that it is missing from. */
function checkGaps({ content }: Scope, { language, messages, spoilt }: MessageFile, files: MessageFile[]): Found[] {
  const lacking = [...COPY_KEYS]
    .filter(
      (key) => !messages.has(key) && files.some((other) => other.messages.has(key) && isCopy(key, other.language)),
    )
    .filter((key) => !spoilt.some((start) => !start || `${key}.`.startsWith(`${start}.`)));
  const file = messagesFile(language);
  if (lacking.length > 0 && !content.snapshot.texts.has(file)) return [reportGap(content, { file }, language, [])];
  return groupBy(lacking, (key) => key.replace(/[^.]+$/, '')).map((keys) =>
    reportGap(
      content,
      placeOf(language, keys[0]),
      language,
      keys.map((key) => key.replace(/.*\./, '')),
    ),
  );
}

function checkText({ facts }: Scope, language: Locale, key: string, message: string, files: MessageFile[]): Found {
  const place = placeOf(language, key);
  const passed = slotsOf(INTERFACE_WORDS.get(key) ?? '') ?? [];
  const errors = checkMessage(message, language, place, facts, passed);
  const dropped = errors.length > 0 ? [] : passed.filter((slot) => !slotsOf(message)?.includes(slot));
  const others = files.map(({ messages }) => messages.get(key));
  const report = (slots: string[]): Findings['errors'] =>
    slots.map((slot) => problem('droppedPlaceholder', place, { slot }));
  const kept = dropped.filter((slot) => others.some((other) => slotsOf(other ?? '')?.includes(slot)));
  // Where only the product's words have it, a release may have added it, and must not stop a hotel's build.
  return kept.length > 0 || !others.includes(undefined)
    ? { errors: [...errors, ...report(kept)] }
    : { errors, warnings: report(dropped) };
}

/** The hotel's page copy, and its overrides of the interface words. */
export function checkMessages(scope: Scope): Found[] {
  const files = scope.content.languages.map((language) => readMessageFile(scope.content.snapshot, language));
  return files.flatMap((file) => [
    file,
    ...checkGaps(scope, file, files),
    ...[...file.messages].map(([key, message]) => checkText(scope, file.language, key, message, files)),
  ]);
}
