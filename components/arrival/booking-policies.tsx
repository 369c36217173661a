import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Facts } from '@/components/ui/facts';
import { useSay } from '@/components/ui/use-words';
import { arrivalKind } from '@/lib/model/kinds/arrival';
import { hasPage, pageHref } from '@/lib/routing/routes';
import { find } from '@/lib/source/content';
import styles from './booking-policies.module.css';

/** The policies that have a short form, for guests who are about to book. */
export function BookingPolicies(): ReactNode {
  const t = useTranslations('arrival');
  const locale = useLocale();
  const say = useSay();
  const policies = find(arrivalKind)?.policies.filter(({ short }) => say(short)) ?? [];
  if (policies.length === 0) return null;
  return (
    <div className={styles.policies}>
      <h2 className="h3">{t('policies')}</h2>
      <Facts facts={policies.map(({ name, short }) => [say(name), say(short)])} look="stacked" caps />
      {hasPage('arrival') && (
        <a className="link no-print" href={`${pageHref(locale, 'arrival')}#policies`}>
          {t('allPolicies')}
        </a>
      )}
    </div>
  );
}
