import type { Entry } from './entries';
import { findPublicFile } from './link-targets';
import { parseMarkdown } from './markdown-parse';
import type { ReadContent } from './read-content';
import { parseWebUrl } from './urls';

/** The target of every link in an entry's Markdown, in all languages. */
export function markdownLinks({ texts }: Entry): string[] {
  return [...texts].flatMap(([language, { file, body, title }]) => {
    const context = { file, language, facts: {}, siteLink: () => null, findPhoto: () => undefined };
    return parseMarkdown(body, context, title).links;
  });
}

/**
 * The files of public/ that an entry's Markdown links to in any language, such as "public/uploads/menu.pdf".
 * A full URL counts by its path, because a hotel may link to a file under its own domain.
 */
export function linkedFiles(content: ReadContent, entry: Entry): string[] {
  const paths = markdownLinks(entry).map((target) => parseWebUrl(target)?.pathname ?? target.replace(/[?#].*/s, ''));
  return [...new Set(paths.flatMap((path) => findPublicFile(content, path) ?? []))];
}
