import { offerKind } from '@/lib/model/kinds/offers';
import { ownPageKind } from '@/lib/model/kinds/pages';
import { isReservedName } from '@/lib/model/page-names';
import { nearest, problem, type Problem } from '@/lib/model/problems';
import { LINKABLE_PAGES, PAGES, findReplacingPage, isPageEnabled } from '@/lib/model/routes';
import { fileOf, matchFile, type Entry } from '@/lib/parse/entries';
import type { ReadContent } from '@/lib/parse/read-content';
import type { Found, Scope } from './scope';

/** What a link field may contain. A link to a page that is switched off is not an error: the site omits it. */
function listLinkTargets({ snapshot }: ReadContent): string[] {
  const entryPaths = [...snapshot.texts.keys()].flatMap((file) => {
    const offer = matchFile(offerKind, file)?.id;
    return offer ? PAGES.offer.path.replace('{id}', offer) : (matchFile(ownPageKind, file)?.id ?? []);
  });
  return [...LINKABLE_PAGES, ...entryPaths];
}

function checkLinkFields({ file, fields }: Entry, targets: string[]): Problem[] {
  return fields.flatMap(({ field, path, value }) => {
    if (field !== 'page' || typeof value !== 'string' || targets.includes(value)) return [];
    const params = { values: targets, guess: nearest(value, targets) };
    return problem('wrongValue', { file, path }, { value, rule: 'choice', params });
  });
}

function checkOwnPageNames({ entries, languages }: ReadContent): Problem[] {
  const isLanguage = (id: string): boolean => languages.some((code) => code.toLowerCase() === id.toLowerCase());
  return entries
    .filter(({ kind, id }) => kind === ownPageKind && (isReservedName(id) || isLanguage(id)))
    .map(({ file, id }) => problem('reservedPageName', { file }, { id }));
}

/** Warns where the hotel has written the content of a built-in page, and one of its own pages hides it. */
function checkReplacedPages(content: ReadContent): Problem[] {
  return LINKABLE_PAGES.flatMap((page) => {
    const id = findReplacingPage(content, page);
    return id && isPageEnabled(content, page)
      ? problem('pageReplaced', { file: fileOf(ownPageKind, id) }, { page })
      : [];
  });
}

/** Checks that link fields refer to pages, and that the names of the hotel's own pages are available. */
export function checkLinks({ content }: Scope): Found[] {
  const targets = listLinkTargets(content);
  const errors = [
    ...content.entries.flatMap((entry) => checkLinkFields(entry, targets)),
    ...checkOwnPageNames(content),
  ];
  return [{ errors, warnings: checkReplacedPages(content) }];
}
