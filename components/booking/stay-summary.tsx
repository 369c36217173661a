import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { formatStay } from '@/lib/booking/format-dates';
import type { SearchState } from '@/lib/booking/edit-search';
import { countNights } from '@/lib/booking/search';
import { joinFacts } from '@/lib/format';
import styles from './booking.module.css';
import { formatParty } from './format-party';

/** The search in two lines. Until it is known it only reserves the space. */
export function StaySummary({ state }: { state?: Pick<SearchState, 'search' | 'today'> }): ReactNode {
  const t = useTranslations('booking');
  const locale = useLocale();
  return (
    <p className={`js-only ${styles.summary}`}>
      {state && (
        <>
          <span>
            {joinFacts(
              formatStay(locale, state.search, state.today),
              t('count.nights', { count: countNights(state.search) }),
            )}
          </span>
          <br />
          <span>{formatParty(t, state.search)}</span>
        </>
      )}
    </p>
  );
}
