import { offerKind } from '@/lib/model/kinds/offers';
import { ownPageKind } from '@/lib/model/kinds/pages';
import { isReservedName } from '@/lib/model/page-names';
import { nearest } from '@/lib/model/problems';
import { LINKABLE_PAGES, PAGES, findReplacingPage, isPageEnabled } from '@/lib/model/routes';
import { fileOf, matchFile } from '@/lib/parse/entries';
import type { ReadContent } from '@/lib/parse/read-content';
import type { Scope } from './scope';

/** What a link field may contain. A link to a page that is switched off is not an error: the site omits it. */
function listLinkTargets({ snapshot }: ReadContent): string[] {
  const entryPaths = [...snapshot.texts.keys()].flatMap((file) => {
    const offer = matchFile(offerKind, file)?.id;
    return offer ? PAGES.offer.path.replace('{id}', offer) : (matchFile(ownPageKind, file)?.id ?? []);
  });
  return [...LINKABLE_PAGES, ...entryPaths];
}

/** Checks that link fields refer to pages, and that the names of the hotel's own pages are available. */
export function checkLinks({ content, error, warn }: Scope): void {
  const targets = listLinkTargets(content);
  const isLanguage = (id: string): boolean => content.languages.some((code) => code.toLowerCase() === id.toLowerCase());
  for (const { kind, id, file, fields } of content.entries) {
    for (const { field, path, value } of fields) {
      if (field !== 'page' || typeof value !== 'string' || targets.includes(value)) continue;
      const params = { values: targets, guess: nearest(value, targets) };
      error('wrongValue', { file, path }, { value, rule: 'choice', params });
    }
    if (kind === ownPageKind && (isReservedName(id) || isLanguage(id))) error('reservedPageName', { file }, { id });
  }
  // The hotel may have written the content of a built-in page that one of its own pages hides.
  for (const page of LINKABLE_PAGES) {
    const id = findReplacingPage(content, page);
    if (id && isPageEnabled(content, page)) warn('pageReplaced', { file: fileOf(ownPageKind, id) }, { page });
  }
}
