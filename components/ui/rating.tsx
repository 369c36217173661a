import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { formatNumber, FACT_SEPARATOR } from '@/lib/format';
import type { Hotel } from '@/lib/model/content-types/hotel';
import { outsideHref } from '@/lib/routing/outside-links';
import { ContentIcon } from './content-icon';
import { NewTabLink } from './new-tab-link';
import styles from './rating.module.css';

export function Rating({ rating }: { rating: NonNullable<Hotel['rating']> }): ReactNode {
  const locale = useLocale();
  const t = useTranslations('ui');
  const { value, best, reviews, url, source = url && new URL(url).hostname } = rating;
  return (
    <p className={styles.rating}>
      <ContentIcon name="star" />
      <span>
        {t('rating', { value: formatNumber(locale, value), best: formatNumber(locale, best), reviews })}
        {source && FACT_SEPARATOR}
        {url ? (
          <NewTabLink href={outsideHref(locale, url)} className="text-link">
            {source}
          </NewTabLink>
        ) : (
          source
        )}
      </span>
    </p>
  );
}

export function Stars({ count }: { count: number }): ReactNode {
  const t = useTranslations('ui');
  return (
    <span className={styles.stars} role="img" aria-label={t('stars', { count })} style={{ width: `${count}em` }} />
  );
}

/** The hotel's official category. */
export function StarCategory({ hotel: { stars, superior } }: { hotel: Hotel }): ReactNode {
  const t = useTranslations('ui');
  if (!stars) return null;
  return (
    <div className={styles.category}>
      <Stars count={stars} /> {superior && <span className="label">{t('superior')}</span>}
    </div>
  );
}
