import type { Locale } from '@/i18n/locales';
import { localePath } from '@/lib/model/addresses';
import type { PageId } from '@/lib/model/kinds';
import { PAGES, partPath } from '@/lib/model/routes';
import { getContent } from '@/lib/source/content';

/** For a component that shows one page of a long list. */
export interface PartProps {
  part?: number;
}

/** How many entries stand on the pages before this one. */
export function startOf(page: PageId, part = 1): number {
  return (part - 1) * (PAGES[page].paged?.size ?? 0);
}

/** What one page shows of the list that it declares. */
export function partOf<Entry>(list: Entry[], page: PageId, part = 1): Entry[] {
  return list.slice(startOf(page, part), startOf(page, part + 1));
}

/** The address of the page of a list that has this entry. Any other id leads to its first. */
export function listHref(locale: Locale, page: PageId, id?: unknown): string {
  const { paged } = PAGES[page];
  const index = id ? paged?.list(getContent()).findIndex((entry) => 'id' in entry && entry.id === id) : 0;
  return localePath(locale, partPath(page, paged && index ? Math.floor(index / paged.size) + 1 : 1));
}
