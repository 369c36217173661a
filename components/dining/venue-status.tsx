import type { ReactNode } from 'react';
import { ClientMessages } from '@/components/ui/client-messages';
import { getCalendar, getHours } from '@/lib/dining/venues';
import type { Venue } from '@/lib/model/content-types/venues';
import { getHotel } from '@/lib/source/content';
import { OpenNow } from './open-now';

/** Shows whether a venue is open now. Renders nothing for a venue without opening hours. */
export function VenueStatus({ venue }: { venue: Venue }): ReactNode {
  const hours = getHours(venue);
  if (hours.length === 0) return null;
  return (
    <ClientMessages namespaces={['openNow']}>
      <OpenNow hours={hours} calendar={getCalendar(venue)} timeZone={getHotel().timeZone} />
    </ClientMessages>
  );
}
