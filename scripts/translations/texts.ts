import { interfaceOf, isShipped } from '@/i18n/interface';
import type { Locale } from '@/i18n/locales';
import { untranslatedWords } from '@/lib/check/added-languages';
import { isCopied, needsTranslation } from '@/lib/check/copied-texts';
import { readMessageFile } from '@/lib/check/messages';
import { setJsonValue } from '@/lib/json/edit';
import { isCopy } from '@/lib/model/message-keys';
import type { KeyPath, Place } from '@/lib/model/problems';
import { messagesFile } from '@/lib/model/snapshot';
import { valueAt } from '@/lib/model/values';
import { fileOf, type Entry } from '@/lib/parse/entries';
import type { ReadContent } from '@/lib/parse/read-content';
import { emptyLike, setFrontMatterText, setWholeText, wholeText } from './edit-markdown';
import { whereInEntry, whereInMessages } from './where';

/** A text in the site's first language, and its translation into one other. */
export interface SiteText {
  key: string;
  where: string;
  source: string;
  translation?: string;
  /** Whether the translation is only the source, or the English, again. */
  isUntranslated?: boolean;
  /** The product's own word, which is shown while the hotel's override has no translation. */
  standIn?: string;
  /** Where the translation belongs. A whole Markdown text has no path. */
  place: Place;
  /** The contents of that file with a new translation in it. */
  put(contents: string | undefined, translation: string): string;
}

const given = (value: unknown): string | undefined => (typeof value === 'string' && value.trim()) || undefined;

/** An item is named by its id or its picture, so that its key outlives a change of order. */
function keyOf({ kind, id, written }: Entry, path: KeyPath): string {
  const parts = path.map((key, index) => {
    const item = typeof key === 'number' ? valueAt(written, path.slice(0, index + 1)) : undefined;
    const name = valueAt(item, ['id']) ?? valueAt(item, ['src']);
    const list = name === undefined ? [] : (valueAt(written, path.slice(0, index)) as unknown[]);
    const isUnique = list.filter((other) => (valueAt(other, ['id']) ?? valueAt(other, ['src'])) === name).length === 1;
    return isUnique ? name : key;
  });
  return [kind.name, ...(id ? [id] : []), ...parts].join('/');
}

function fieldTexts(entry: Entry, from: Locale, to: Locale): SiteText[] {
  const set = entry.file.endsWith('.md') ? setFrontMatterText : setJsonValue;
  return entry.fields.flatMap(({ field, path, value }) => {
    const source = (field === 'words' || field === 'plainWords') && given(valueAt(value, [from]));
    if (!source) return [];
    return {
      key: keyOf(entry, path),
      where: whereInEntry(entry, path, from),
      source,
      translation: given(valueAt(value, [to])),
      place: { file: entry.file, path: [...path, to] },
      put: (contents = '', translation) => set(contents, [...path, to], translation),
    } satisfies SiteText;
  });
}

function markdownTexts(entry: Entry, from: Locale, to: Locale): SiteText[] {
  const [source, translation] = [entry.texts.get(from), entry.texts.get(to)];
  if (!source) return [];
  return [
    {
      key: keyOf(entry, []),
      where: `${whereInEntry(entry, [], from)} › Whole text`,
      source: wholeText(source),
      translation: translation && wholeText(translation),
      place: { file: fileOf(entry.kind, entry.id, to) },
      put: (contents, text) => setWholeText(contents?.trim() ? contents : emptyLike(source), text),
    },
  ];
}

/** Page copy, overrides, and the interface words of a language that the product does not have. */
function messageTexts(content: ReadContent, from: Locale, to: Locale): SiteText[] {
  const sources = readMessageFile(content.snapshot, from).messages;
  const translations = readMessageFile(content.snapshot, to).messages;
  const inEnglish = new Map(untranslatedWords(content, to));
  const keys = [...sources.keys(), ...translations.keys(), ...inEnglish.keys()];
  return [...new Set(keys)].flatMap((key) => {
    const path = key.split('.');
    const source = given(sources.get(key) ?? valueAt(interfaceOf(from), path));
    if (!source) return [];
    return {
      key: `messages/${key}`,
      where: whereInMessages(key),
      source,
      translation: given(translations.get(key)),
      isUntranslated: inEnglish.has(key),
      standIn: isShipped(to) && !isCopy(key, to) ? given(valueAt(interfaceOf(to), path)) : undefined,
      place: { file: messagesFile(to), path },
      put: (contents = '{}\n', translation) => setJsonValue(contents, path, translation),
    } satisfies SiteText;
  });
}

/** All that can be translated from the site's first language into another. */
export function textsOf(content: ReadContent, language: Locale): SiteText[] {
  const [from] = content.languages;
  const texts = [
    ...content.entries.flatMap((entry) => [
      ...markdownTexts(entry, from, language),
      ...fieldTexts(entry, from, language),
    ]),
    ...messageTexts(content, from, language),
  ];
  if (!needsTranslation(from, language)) return texts;
  return texts.map((text) =>
    isCopied(text.source, text.translation ?? '') ? { ...text, isUntranslated: true } : text,
  );
}
