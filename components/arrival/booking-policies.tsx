import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Facts } from '@/components/ui/facts';
import { useLocalize } from '@/components/ui/use-localize';
import { arrivalContent } from '@/lib/model/content-types/arrival';
import { hasPage, pageHref } from '@/lib/routing/routes';
import { find } from '@/lib/source/content';
import styles from './booking-policies.module.css';

/** The policies that have a short form, for guests who are about to book. */
export function BookingPolicies(): ReactNode {
  const t = useTranslations('arrival');
  const locale = useLocale();
  const localize = useLocalize();
  const policies = find(arrivalContent)?.policies.filter(({ short }) => localize(short)) ?? [];
  if (policies.length === 0) return null;
  return (
    <div className={styles.policies}>
      <h2 className="h3">{t('policies')}</h2>
      <Facts facts={policies.map(({ name, short }) => [localize(name), localize(short)])} variant="stacked" caps />
      {hasPage('arrival') && (
        <a className="link no-print" href={`${pageHref(locale, 'arrival')}#policies`}>
          {t('allPolicies')}
        </a>
      )}
    </div>
  );
}
