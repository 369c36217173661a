import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { stayInWords } from '@/lib/booking/day-words';
import type { SearchState } from '@/lib/booking/edit-search';
import { nightsOf } from '@/lib/booking/search';
import { joinFacts } from '@/lib/format';
import styles from './booking.module.css';
import { partyInWords } from './party-words';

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
              stayInWords(locale, state.search, state.today),
              t('count.nights', { count: nightsOf(state.search) }),
            )}
          </span>
          <br />
          <span>{partyInWords(t, state.search)}</span>
        </>
      )}
    </p>
  );
}
