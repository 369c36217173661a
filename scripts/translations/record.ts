// content/translations.json records which source each translation was made from, to detect outdated translations.
import { createHash } from 'node:crypto';
import type { Locale } from '@/i18n/locales';
import { translationsContent } from '@/lib/model/content-types/translations';
import { cleanText } from '@/lib/parse/clean-text';
import { getEntryFile } from '@/lib/parse/entries';
import type { ReadContent } from '@/lib/parse/read-content';
import { listTargetLanguages, listTexts, type SiteText } from './texts';

export const RECORD_FILE = getEntryFile(translationsContent);

export type Status = 'missing' | 'source changed' | 'translated';

/** Ignores differences in whitespace, because not every spreadsheet program preserves it. */
export function hashText(text = ''): string {
  return createHash('sha256').update(cleanText(text).replace(/\s+/g, ' ').trim()).digest('hex').slice(0, 8);
}

/** "<source hash> <translation hash>" by language and key. A record made with another default language is ignored. */
function readHashes(content: ReadContent): Record<Locale, Record<string, string>> {
  const record = content.find(translationsContent);
  return record?.source === content.languages[0] ? record.texts : {};
}

/** A translation counts as up to date if it is not in the record, or was itself edited after it was recorded. */
export function getStatus(content: ReadContent, language: Locale, text: SiteText): Status {
  const { key, source, translation, isUntranslated } = text;
  if (!translation || isUntranslated) return 'missing';
  const [sourceHash, translationHash] = readHashes(content)[language]?.[key]?.split(' ') ?? [];
  const isOutdated = translationHash === hashText(translation) && sourceHash !== hashText(source);
  return isOutdated ? 'source changed' : 'translated';
}

/** The file's new contents. It records every translation that is up to date, or that a translator has confirmed. */
export function buildRecord(content: ReadContent, isConfirmed?: (language: Locale, key: string) => boolean): string {
  const texts = { ...readHashes(content) };
  for (const language of listTargetLanguages(content)) {
    const hashes = { ...texts[language] };
    for (const text of listTexts(content, language)) {
      if (isConfirmed?.(language, text.key) || getStatus(content, language, text) === 'translated') {
        hashes[text.key] = `${hashText(text.source)} ${hashText(text.translation)}`;
      }
    }
    texts[language] = hashes;
  }
  const record = { $schema: './schemas/translations.schema.json', source: content.languages[0], texts };
  return `${JSON.stringify(record, null, 2)}\n`;
}
