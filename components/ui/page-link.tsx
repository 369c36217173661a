import { useLocale } from 'next-intl';
import type { ReactNode } from 'react';
import { linkTo } from '@/lib/routing/navigation';

/** The link that a `pageLink` field asks for, by the page's name. Nothing where that page is switched off. */
export function PageLink({ to, label }: { to?: string; label?: string }): ReactNode {
  const link = linkTo(useLocale(), to);
  return (
    link && (
      <a className="link no-print" href={link.href}>
        {label ?? link.label}
      </a>
    )
  );
}
