import type { Locale } from '@/i18n/locales';
import { confirmedKind } from '@/lib/model/kinds/confirmed';
import { translationsKind } from '@/lib/model/kinds/translations';
import { problem, type Place, type Problem } from '@/lib/model/problems';
import { messagesFile } from '@/lib/model/snapshot';
import { leavesOf, startsWith } from '@/lib/model/values';
import type { Entry } from '@/lib/parse/entries';
import type { ReadContent } from '@/lib/parse/read-content';
import { readMessageFile } from './messages';

/** A piece of the hotel's text that the site shows: a JSON value, a message or a line of Markdown. */
export interface Passage extends Place {
  text: string;
  /** A fact is the same in every language. */
  kind: 'fact' | 'words' | 'markdown';
  language?: Locale;
}

const INVISIBLE = /[\t\n\p{Cf}]/u;

function listEntryPassages({ file, written, fields, texts }: Entry, languages: Locale[]): Passage[] {
  const translated = fields.filter(({ field }) => field === 'words' || field === 'plainWords');
  const values = leavesOf(written).flatMap(({ path, value: text }): Passage[] => {
    if (typeof text !== 'string' || ['$schema', 'src', 'folder'].includes(String(path.at(-1)))) return [];
    if (!translated.some((field) => startsWith(path, field.path))) return [{ file, path, text, kind: 'fact' }];
    const language = String(path.at(-1));
    return languages.includes(language) ? [{ file, path, text, kind: 'words', language }] : [];
  });
  const markdown = [...texts].flatMap(([language, own]) =>
    [
      ...(own.title ? [{ path: ['title'], text: own.title }] : []),
      ...own.body.split('\n').map((text, index) => ({ line: index + 1, text })),
    ].map((piece): Passage => ({ ...piece, file: own.file, kind: 'markdown', language })),
  );
  return [...values, ...markdown];
}

export function passagesOf({ entries, languages, snapshot }: ReadContent): Passage[] {
  const messages = languages.flatMap((language) =>
    [...readMessageFile(snapshot, language).messages].map(([key, text]): Passage => ({
      file: messagesFile(language),
      path: key.split('.'),
      text,
      kind: 'words',
      language,
    })),
  );
  const shown = entries.filter(({ kind }) => kind !== confirmedKind && kind !== translationsKind);
  return [...shown.flatMap((entry) => listEntryPassages(entry, languages)), ...messages];
}

/** Finds unclosed <!-- comments. The parser has already removed the closed ones. */
export function checkComments(passages: Passage[]): Problem[] {
  return passages
    .filter(({ kind, text }) => kind !== 'markdown' && text.includes('<!--'))
    .map((passage) => problem('unclosedHtmlComment', passage));
}

/** Finds letters that a wrong encoding has turned into "????", and characters that the site's fonts lack. */
export function checkCharacters(
  passages: Passage[],
  canDraw: (character: string, language?: Locale) => boolean,
): Problem[] {
  return passages.flatMap((passage) => {
    if (/\?{4,}/.test(passage.text)) return problem('lostLetters', passage);
    const characters = [...new Set(passage.text)].filter(
      (character) => (character < ' ' || !canDraw(character, passage.language)) && !INVISIBLE.test(character),
    );
    return characters.length > 0 ? problem('missingGlyphs', passage, { characters }) : [];
  });
}
