import type { ComponentProps, MouseEvent, ReactNode } from 'react';
import { filterHref, type Filter } from '@/lib/blog/filter';

/** The blog's URL and its current filter. */
export interface Browsing {
  href: string;
  filter: Filter;
  /** Applies a filter without a page load, where the page can. */
  show?(filter: Filter): void;
}

interface FilterLinkProps extends ComponentProps<'a'> {
  browsing: Browsing;
  /** A change that does not set `page` goes back to the first page. */
  change: Partial<Filter>;
}

/** A real link, so that it can be copied or opened in a new tab. A plain click filters in place. */
export function FilterLink({ browsing, change, ...link }: FilterLinkProps): ReactNode {
  const target = { ...browsing.filter, page: 1, ...change };

  function follow(event: MouseEvent): void {
    if (!browsing.show || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    browsing.show(target);
  }

  return <a {...link} href={filterHref(browsing.href, target)} onClick={follow} />;
}
