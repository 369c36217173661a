import type { ReactNode } from 'react';
import { ClientMessages } from '@/components/ui/client-messages';
import { calendarOf, hoursOf } from '@/lib/dining/venues';
import type { Venue } from '@/lib/model/kinds/venues';
import { getHotel } from '@/lib/source/content';
import { OpenNow } from './open-now';

/** Shows whether a venue is open now. Renders nothing for a venue without opening hours. */
export function VenueStatus({ venue }: { venue: Venue }): ReactNode {
  const hours = hoursOf(venue);
  if (hours.length === 0) return null;
  return (
    <ClientMessages namespaces={['openNow']}>
      <OpenNow hours={hours} calendar={calendarOf(venue)} timeZone={getHotel().timeZone} />
    </ClientMessages>
  );
}
