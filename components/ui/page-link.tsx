import { useLocale } from 'next-intl';
import type { ReactNode } from 'react';
import { linkTo } from '@/lib/routing/navigation';

/** Links to the page that a `pageLink` field references. Renders nothing if that page is switched off. */
export function PageLink({ to, label }: { to?: string; label?: string }): ReactNode {
  const link = linkTo(useLocale(), to);
  if (!link) return null;
  return (
    <a className="link no-print" href={link.href}>
      {label ?? link.label}
    </a>
  );
}
