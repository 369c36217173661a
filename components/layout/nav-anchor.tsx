import type { ReactNode } from 'react';
import { NewTabLink } from '@/components/ui/new-tab-link';
import type { NavLink } from '@/lib/routing/navigation';
import type { Crumb } from '@/lib/seo/describe-page';

/** A link that is marked as current if it links to the last page of the breadcrumb `trail`, or to its section. */
export function NavAnchor({ link, trail = [] }: { link: NavLink; trail?: Crumb[] }): ReactNode {
  if (link.newTab) return <NewTabLink href={link.href}>{link.label}</NewTabLink>;
  const isCurrentPage = trail.at(-1)?.href === link.href;
  const isCurrentSection = trail.slice(1).some((crumb) => crumb.href === link.href);
  return (
    <a href={link.href} aria-current={isCurrentPage ? 'page' : isCurrentSection || undefined}>
      {link.label}
    </a>
  );
}

export function NavItems({ links, trail }: { links: NavLink[]; trail?: Crumb[] }): ReactNode {
  return links.map((link) => (
    <li key={link.label}>
      <NavAnchor link={link} trail={trail} />
    </li>
  ));
}
