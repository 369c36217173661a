import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Notice } from '@/components/ui/notice';
import { PageLink } from '@/components/ui/page-link';
import type { Period } from '@/lib/format/days';
import { during } from './offer-days';

/** Stands in for what shows only in these periods. */
export function OfferNotice({ outside, lead }: { outside: Period[]; lead: string }): ReactNode {
  const t = useTranslations('offers');
  const marks = during(outside, 'outside');
  if (!marks['data-days']) return null;
  return (
    <div {...marks}>
      <Notice lead={lead}>
        <p className="copy">{t('usualRates')}</p>
        <PageLink to="findRoom" />
      </Notice>
    </div>
  );
}
