import type { Locale } from '@/i18n/locales';
import { localePath } from '@/lib/model/addresses';
import type { PageId } from '@/lib/model/kinds';
import { PAGES, findPathInList } from '@/lib/model/routes';
import { getContent } from '@/lib/source/content';

/** For a component that shows one page of a long list. */
export interface PartProps {
  part?: number;
}

/** How many entries are on the pages before this one. */
export function startOf(page: PageId, part = 1): number {
  return (part - 1) * (PAGES[page].paged?.size ?? 0);
}

/** The entries of a paginated list that are on one page. */
export function partOf<Entry>(list: Entry[], page: PageId, part = 1): Entry[] {
  if (getContent().isUnpaginated) return list;
  return list.slice(startOf(page, part), startOf(page, part + 1));
}

/** The URL of the list's page that has this entry, or of its first page if there is no such entry. */
export function listHref(locale: Locale, page: PageId, id?: unknown): string {
  return localePath(locale, findPathInList(getContent(), page, id) ?? PAGES[page].path);
}
