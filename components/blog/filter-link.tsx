import type { ComponentProps, MouseEvent, ReactNode } from 'react';
import { filterHref, type Filter } from '@/lib/blog/filter';

/** The listing's address, its present filter, and the way to another. */
export interface Browsing {
  href: string;
  filter: Filter;
  show(filter: Filter): void;
}

interface FilterLinkProps extends ComponentProps<'a'> {
  browsing: Browsing;
  /** Any change but of the page itself leads to the first page. */
  change: Partial<Filter>;
}

/** A real link, so that it can be copied or opened in a new tab. A plain press filters in place. */
export function FilterLink({ browsing, change, ...link }: FilterLinkProps): ReactNode {
  const target = { ...browsing.filter, page: 1, ...change };

  function follow(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    browsing.show(target);
  }

  return <a {...link} href={filterHref(browsing.href, target)} onClick={follow} />;
}
