import { useLocale } from 'next-intl';
import type { ReactNode } from 'react';
import { localePath } from '@/lib/model/addresses';
import type { PageId } from '@/lib/model/kinds';
import { partPath } from '@/lib/model/routes';
import type { PartProps } from '@/lib/routing/parts';
import { getRoutes } from '@/lib/routing/routes';
import { Pagination } from './pagination';
import { Section } from './section';

/** Links to the other pages of a paginated list. `apart` wraps the links in a section of their own. */
export function PartLinks({ page, part = 1, apart }: PartProps & { page: PageId; apart?: boolean }): ReactNode {
  const locale = useLocale();
  const pages = getRoutes().filter((route) => route.page === page).length;
  if (pages < 2) return null;
  const links = (
    <Pagination
      page={part}
      pages={pages}
      link={(to, props) => <a href={localePath(locale, partPath(page, to))} {...props} />}
    />
  );
  return apart ? <Section close>{links}</Section> : links;
}
