import type { ReactNode } from 'react';
import { NewTabLink } from '@/components/ui/new-tab-link';
import type { NavLink } from '@/lib/routing/navigation';
import type { Crumb } from '@/lib/seo/describe-page';

/** A link that is marked when it leads to the page in `trail`, or to that page's section. */
export function NavAnchor({ link, trail = [] }: { link: NavLink; trail?: Crumb[] }): ReactNode {
  if (link.newTab) return <NewTabLink href={link.href}>{link.label}</NewTabLink>;
  const inSection = trail.slice(1).some((crumb) => crumb.href === link.href);
  return (
    <a href={link.href} aria-current={trail.at(-1)?.href === link.href ? 'page' : inSection || undefined}>
      {link.label}
    </a>
  );
}
