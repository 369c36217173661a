import { valueAt } from '@/lib/model/values';
import { memoize, memoizeByObject } from '@/lib/model/memoize';
import type { Entry } from './entries';
import { isRichText } from './json-schema';
import { toLinkTarget } from './link-field';
import { findPublicFile } from './link-targets';
import { parseMarkdown, parseRichText, type ParseContext } from './markdown-parse';
import type { ReadContent } from './read-content';
import { parseWebUrl } from './urls';

function createContext(file: string, language: string): ParseContext {
  return { file, language, facts: {}, siteLink: () => null, findPhoto: () => undefined };
}

/** Several checks ask for an entry's links, and parsing its texts is slow. */
const getLinksInTexts = memoizeByObject(({ file, texts, fields }: Entry) =>
  memoize((language): string[] => {
    const document = texts.get(language);
    const inDocument = document && parseMarkdown(document.body, createContext(document.file, language), document.title);
    const inFields = fields
      .filter(isRichText)
      .map(({ value }) => parseRichText(String(valueAt(value, [language]) ?? ''), createContext(file, language)));
    return [inDocument, ...inFields].flatMap((parsed) => parsed?.links ?? []);
  }),
);

/** The target of every link that an entry has, in its texts in all languages and in its link fields. */
export function listLinkTargets(content: ReadContent, entry: Entry): string[] {
  const linkFields = entry.fields.filter(({ field }) => field === 'link');
  return [
    ...content.languages.flatMap(getLinksInTexts(entry)),
    ...linkFields.map(({ value }) => toLinkTarget(content, String(value))),
  ];
}

/**
 * The files of public/ that an entry links to in any language, such as "public/uploads/menu.pdf".
 * A full URL counts by its path, because a hotel may link to a file under its own domain.
 */
export function linkedFiles(content: ReadContent, entry: Entry): string[] {
  const targets = listLinkTargets(content, entry);
  const paths = targets.map((target) => parseWebUrl(target)?.pathname ?? target.replace(/[?#].*/s, ''));
  return [...new Set(paths.flatMap((path) => findPublicFile(content, path) ?? []))];
}
