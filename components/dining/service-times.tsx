import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Facts, type Fact } from '@/components/ui/facts';
import { formatHours, formatSeason, getMeals } from '@/lib/dining/venues';
import type { Venue } from '@/lib/model/content-types/venues';
import styles from './service-times.module.css';
import { VenueStatus } from './venue-status';

/** A venue's opening hours (per meal, if it has meals), its seasons, and whether it is open now. */
export function ServiceTimes({ venue }: { venue: Venue }): ReactNode {
  const locale = useLocale();
  const t = useTranslations('dining');
  const rows: Fact[] = venue.hours
    ? [[t('serviceTimes'), formatHours(locale, venue.hours)]]
    : getMeals(venue).map(({ meal, hours }) => [t(`meals.${meal}`), formatHours(locale, hours)]);
  if (venue.seasons?.length) {
    const seasons = venue.seasons.map((season) => (
      <div key={season.from + season.to}>{formatSeason(locale, season)}</div>
    ));
    rows.push([t('season'), seasons]);
  }
  if (rows.length === 0) return null;
  return (
    <div className={styles.times}>
      <Facts facts={rows} caps />
      <VenueStatus venue={venue} />
    </div>
  );
}
