import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Picture } from '@/components/ui/picture';
import { Section } from '@/components/ui/section';
import { Slider } from '@/components/ui/slider';
import { useSay } from '@/components/ui/use-words';
import { venueAnchor, venuePage, venuesOn } from '@/lib/dining/venues';
import type { Venue } from '@/lib/model/kinds/venues';
import { startOf, type PartProps } from '@/lib/routing/parts';
import bars from './bar-list.module.css';
import restaurants from './restaurant-list.module.css';
import { VenueStory } from './venue-story';

/** The first restaurant stands under a gable. The bars are a chequerboard of lamplit rooms, dark in both themes. */
export function VenueList({ category, part }: PartProps & { category: Venue['category'] }): ReactNode {
  const t = useTranslations('dining');
  const say = useSay();
  const isBar = category === 'bar';
  const [styles, sizes] = isBar
    ? [bars, '(min-width: 992px) 50vw, 100vw']
    : [restaurants, '(min-width: 992px) 52vw, 90vw'];
  return venuesOn(category, part).map((venue, index) => {
    const framed = isBar || index === 0;
    const ratio = isBar ? 6 / 5 : framed ? 8 / 7 : 4 / 3;
    return (
      <Section
        key={venue.id}
        id={venueAnchor(venue)}
        tone={framed ? 'band' : index % 2 ? 'page' : 'alt'}
        className={clsx(!isBar && 'grid', styles[category], index % 2 && styles.mirrored)}
      >
        <Slider
          label={t('pictures', { name: say(venue.name) })}
          className={styles.pictures}
          frameClassName={framed ? styles[isBar ? 'frame' : 'gable'] : undefined}
          slides={venue.album.photos.map((photo) => (
            <Picture key={photo.src} photo={photo} sizes={sizes} ratio={ratio} />
          ))}
        />
        <VenueStory venue={venue} index={startOf(venuePage(category), part) + index} className={styles.story} />
      </Section>
    );
  });
}
