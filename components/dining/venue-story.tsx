import clsx from 'clsx';
import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Fitted } from '@/components/ui/fitted';
import { useSay } from '@/components/ui/use-words';
import { MENU_ANCHOR } from '@/lib/dining/menu';
import { getMainRestaurant } from '@/lib/dining/venues';
import { enquiryHref, tableTopic } from '@/lib/email/enquiry';
import { ordinal } from '@/lib/format';
import type { Venue } from '@/lib/model/kinds/venues';
import { hasPage, pageHref } from '@/lib/routing/routes';
import { ServiceTimes } from './service-times';
import styles from './venue-story.module.css';

interface VenueStoryProps {
  venue: Venue;
  /** The venue's position in the list, counted from 0. */
  index: number;
  className?: string;
}

/** The text beside a venue's pictures. */
export function VenueStory({ venue, index, className }: VenueStoryProps): ReactNode {
  const locale = useLocale();
  const t = useTranslations('dining');
  const say = useSay();
  return (
    <div className={clsx(styles.story, className)} data-reveal="">
      <p className={styles.type}>
        <span className="number">{ordinal(index)}</span>
        <span className="label">{say(venue.type)}</span>
      </p>
      <Fitted as="h2">{say(venue.name)}</Fitted>
      <p className={styles.description}>{say(venue.description)}</p>
      <p className="small">{say(venue.subInfo)}</p>
      <ServiceTimes venue={venue} />
      {hasPage('menu') && venue.id === getMainRestaurant()?.id && (
        <a className="link no-print" href={`${pageHref(locale, 'menu')}#${MENU_ANCHOR}`}>
          {t('toMenu')}
        </a>
      )}
      {venue.aLaCarte && (
        <a className="link no-print" href={enquiryHref(locale, tableTopic(venue.id))}>
          {t('askForTable')}
          <span className="visually-hidden">{`: ${say(venue.name)}`}</span>
        </a>
      )}
    </div>
  );
}
