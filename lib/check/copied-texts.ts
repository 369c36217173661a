import { getInterfaceMessages } from '@/i18n/interface';
import { baseLanguage, type Locale } from '@/i18n/locales';
import { groupBy, valueAt } from '@/lib/model/values';
import type { ReadContent } from '@/lib/parse/read-content';
import { getTextKey, type Passage } from './passages';
import type { CheckContext } from './context';

/** Names and single words can be the same in two languages. A text with this many lower-case words is a sentence. */
const MIN_SENTENCE_WORDS = 4;
const COMMENT_OR_ICU_SYNTAX = /<!--[^]*?-->|\{\s*\w+\s*,\s*\w+\s*,/g;
/** Letters of scripts without letter case count as lower case. */
const LOWER_CASE_WORD = /(?<=^|\s)[\p{Ll}\p{Lo}]{2}/gu;

/** Whether a translation is an untranslated copy of its source. */
export function isCopied(source: string | undefined, translation: string): boolean {
  if (source?.trim() !== translation.trim()) return false;
  const lowerCaseWords = translation.replace(COMMENT_OR_ICU_SYNTAX, '').match(LOWER_CASE_WORD);
  return (lowerCaseWords?.length ?? 0) >= MIN_SENTENCE_WORDS;
}

/** "de" and "de-AT" may share all of their texts. */
export function needsTranslation(from: Locale, to: Locale): boolean {
  return baseLanguage(from) !== baseLanguage(to);
}

function listMarkdownTexts({ entries }: ReadContent): Passage[][] {
  return entries.map(({ texts }) =>
    [...texts].map(([language, { file, body }]): Passage => ({ file, text: body, kind: 'markdown', language })),
  );
}

/** Warns of translations that repeat the first language's text, once for each file and language. */
export function checkCopiedTexts({ content, warn }: CheckContext, passages: Passage[]): void {
  const [first] = content.languages;
  const localizedPassages = passages.filter(({ kind }) => kind === 'localizedText');
  const copies = [...groupBy(localizedPassages, getTextKey), ...listMarkdownTexts(content)].flatMap((versions) =>
    versions.filter(({ file, path = [], text, language = first }) => {
      // Interface messages that are still in English have a warning of their own.
      const isInterface = file.startsWith('messages/') && needsTranslation('en', first);
      const builtInText = isInterface ? (valueAt(getInterfaceMessages(first), path) as string | undefined) : undefined;
      const source = versions.find((version) => version.language === first)?.text ?? builtInText;
      return needsTranslation(first, language) && isCopied(source, text);
    }),
  );
  for (const group of groupBy(copies, ({ file, language }) => `${file} ${language}`)) {
    warn('copiedText', group[0], { language: group[0].language ?? first, shown: first, count: group.length });
  }
}
