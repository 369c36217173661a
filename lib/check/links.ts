import { offerContent } from '@/lib/model/content-types/offers';
import { customPageContent } from '@/lib/model/content-types/pages';
import { isReservedName } from '@/lib/model/page-names';
import { findClosestMatch } from '@/lib/model/diagnostics';
import { LINKABLE_PAGES, PAGES, findReplacingPage, isPageEnabled } from '@/lib/model/routes';
import { getEntryFile, matchFile } from '@/lib/parse/entries';
import type { ReadContent } from '@/lib/parse/read-content';
import type { CheckContext } from './context';

/** What a link field may contain. A link to a page that is switched off is not an error: the site omits it. */
function listLinkTargets({ snapshot }: ReadContent): string[] {
  const entryPaths = [...snapshot.texts.keys()].flatMap((file) => {
    const offer = matchFile(offerContent, file)?.id;
    return offer ? PAGES.offer.path.replace('{id}', offer) : (matchFile(customPageContent, file)?.id ?? []);
  });
  return [...LINKABLE_PAGES, ...entryPaths];
}

/** Checks that link fields refer to pages, and that the names of custom pages are available. */
export function checkLinks({ content, error, warn }: CheckContext): void {
  const targets = listLinkTargets(content);
  const isLanguage = (id: string): boolean => content.languages.some((code) => code.toLowerCase() === id.toLowerCase());
  for (const { contentType, id, file, fields } of content.entries) {
    for (const { field, path, value } of fields) {
      if (field !== 'page' || typeof value !== 'string' || targets.includes(value)) continue;
      const params = { values: targets, guess: findClosestMatch(value, targets) };
      error('wrongValue', { file, path }, { value, rule: 'choice', params });
    }
    if (contentType === customPageContent && (isReservedName(id) || isLanguage(id)))
      error('reservedPageName', { file }, { id });
  }
  // The hotel may have written the content of a built-in page that a custom page hides.
  for (const page of LINKABLE_PAGES) {
    const id = findReplacingPage(content, page);
    if (id && isPageEnabled(content, page))
      warn('pageReplaced', { file: getEntryFile(customPageContent, id) }, { page });
  }
}
