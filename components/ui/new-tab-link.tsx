import { useTranslations } from 'next-intl';
import type { ComponentProps, ReactNode } from 'react';

/** For server components: a link that opens in a new tab and says so to screen readers. */
export function NewTabLink({ children, ...link }: ComponentProps<'a'>): ReactNode {
  const t = useTranslations('ui');
  return (
    <a target="_blank" rel="noopener" {...link}>
      {children}
      <span className="visually-hidden">{` ${t('newTab')}`}</span>
    </a>
  );
}
