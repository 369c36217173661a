import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Picture } from '@/components/ui/picture';
import { Section } from '@/components/ui/section';
import { Slider } from '@/components/ui/slider';
import { useLocalize } from '@/components/ui/use-localize';
import { venueAnchor, venuePage, getVenuesOnPage } from '@/lib/dining/venues';
import type { Venue } from '@/lib/model/content-types/venues';
import { firstIndexOnPage, type PageNumberProps } from '@/lib/routing/pagination';
import bars from './bar-list.module.css';
import restaurants from './restaurant-list.module.css';
import { VenueStory } from './venue-story';

interface Layout {
  tone: 'page' | 'alt' | 'band';
  ratio: number;
  frameClassName?: string;
}

/** Bars are dark in both themes. So is the first restaurant, which has the gable crop. The others alternate. */
function getLayout(isBar: boolean, index: number): Layout {
  if (isBar) return { tone: 'band', ratio: 6 / 5, frameClassName: bars.frame };
  if (index === 0) return { tone: 'band', ratio: 8 / 7, frameClassName: restaurants.gable };
  return { tone: index % 2 === 1 ? 'page' : 'alt', ratio: 4 / 3 };
}

export function VenueList({ category, pageNumber }: PageNumberProps & { category: Venue['category'] }): ReactNode {
  const t = useTranslations('dining');
  const localize = useLocalize();
  const isBar = category === 'bar';
  const styles = isBar ? bars : restaurants;
  const sizes = isBar ? '(min-width: 992px) 50vw, 100vw' : '(min-width: 992px) 52vw, 90vw';
  return getVenuesOnPage(category, pageNumber).map((venue, index) => {
    const { tone, ratio, frameClassName } = getLayout(isBar, index);
    return (
      <Section
        key={venue.id}
        id={venueAnchor(venue)}
        tone={tone}
        className={clsx(!isBar && 'grid', styles[category], index % 2 === 1 && styles.mirrored)}
      >
        <Slider
          label={t('pictures', { name: localize(venue.name) })}
          className={styles.pictures}
          frameClassName={frameClassName}
          slides={venue.album.photos.map((photo) => (
            <Picture key={photo.src} photo={photo} sizes={sizes} ratio={ratio} />
          ))}
        />
        <VenueStory
          venue={venue}
          index={firstIndexOnPage(venuePage(category), pageNumber) + index}
          className={styles.story}
        />
      </Section>
    );
  });
}
