import { VenueIndex } from '@/components/dining/venue-index';
import { VenueList } from '@/components/dining/venue-list';
import { definePage } from '@/components/layout/define-page';
import { PartLinks } from '@/components/ui/part-links';
import { venueThing } from '@/lib/dining/structured-data';
import { venuePage, venuesOn } from '@/lib/dining/venues';
import type { Venue } from '@/lib/model/kinds/venues';

export function defineVenuePage(category: Venue['category']): ReturnType<typeof definePage> {
  return definePage(venuePage(category), {
    banner: 'dining',
    details: (locale, _, { part }) => ({ things: venuesOn(category, part).map((venue) => venueThing(locale, venue)) }),
    body: ({ route: { page, part } }) => (
      <>
        <VenueIndex category={category} part={part} />
        <VenueList category={category} part={part} />
        <PartLinks page={page} part={part} apart />
      </>
    ),
  });
}
