import type { Locale } from '@/i18n/locales';
import { confirmedContent } from '@/lib/model/content-types/confirmed';
import { translationsContent } from '@/lib/model/content-types/translations';
import type { SourceLocation } from '@/lib/model/diagnostics';
import { messagesFile } from '@/lib/model/snapshot';
import { listLeaves, startsWithAny } from '@/lib/model/values';
import type { Entry } from '@/lib/parse/entries';
import type { ReadContent } from '@/lib/parse/read-content';
import { readMessageFile } from './messages';
import type { CheckContext } from './context';

/** A piece of the hotel's text that the site shows: a JSON value, a message or a line of Markdown. */
export interface Passage extends SourceLocation {
  text: string;
  /** A fact is the same in every language. */
  kind: 'fact' | 'localizedText' | 'markdown';
  language?: Locale;
}

/** Tells whether the site's fonts have a character. */
export type CanDraw = (character: string, language?: Locale) => boolean;

const INVISIBLE = /[\t\n\p{Cf}]/u;

function listEntryPassages({ file, written, fields, texts }: Entry, languages: Locale[]): Passage[] {
  const translated = fields.filter(({ field }) => field === 'localizedText' || field === 'plainLocalizedText');
  const isTranslated = startsWithAny(translated.map(({ path }) => path));
  const values = listLeaves(written).flatMap(({ path, value: text }): Passage[] => {
    if (typeof text !== 'string' || ['$schema', 'src', 'folder'].includes(String(path.at(-1)))) return [];
    if (path[0] === 'slugHistory') return [];
    if (!isTranslated(path)) return [{ file, path, text, kind: 'fact' }];
    const language = String(path.at(-1));
    return languages.includes(language) ? [{ file, path, text, kind: 'localizedText', language }] : [];
  });
  const markdown = [...texts].flatMap(([language, own]) =>
    [
      ...(own.title ? [{ path: ['title'], text: own.title }] : []),
      ...own.body.split('\n').map((text, index) => ({ line: index + 1, text })),
    ].map((piece): Passage => ({ ...piece, file: own.file, kind: 'markdown', language })),
  );
  return [...values, ...markdown];
}

export function listPassages({ entries, languages, snapshot }: ReadContent): Passage[] {
  const messages = languages.flatMap((language) =>
    [...readMessageFile(snapshot, language).messages].map(([key, text]): Passage => ({
      file: messagesFile(language),
      path: key.split('.'),
      text,
      kind: 'localizedText',
      language,
    })),
  );
  const shown = entries.filter(
    ({ contentType }) => contentType !== confirmedContent && contentType !== translationsContent,
  );
  return [...shown.flatMap((entry) => listEntryPassages(entry, languages)), ...messages];
}

/** A text and its translations have the same key, and so do all lines of a Markdown entry. */
export function getTextKey({ kind, file, path = [] }: Passage): string {
  if (kind === 'markdown') return file.replace(/[\w-]+\.md$/, '');
  return file.startsWith('messages/') ? path.join() : [file, ...path.slice(0, -1)].join();
}

/** Finds letters that a wrong encoding has turned into "????", characters that the fonts lack, and unclosed comments. */
export function checkPassages({ warn }: CheckContext, passages: Passage[], canDraw: CanDraw = () => true): void {
  for (const passage of passages) {
    const { kind, text, language } = passage;
    const characters = [...new Set(text)].filter(
      (character) => (character < ' ' || !canDraw(character, language)) && !INVISIBLE.test(character),
    );
    if (/\?{4,}/.test(text)) warn('lostLetters', passage);
    else if (characters.length > 0) warn('missingGlyphs', passage, { characters });
    // The parser has already removed the closed comments.
    if (kind !== 'markdown' && text.includes('<!--')) warn('unclosedHtmlComment', passage);
  }
}
