import type { ReactNode } from 'react';
import { ClientMessages } from '@/components/ui/client-messages';
import { hasPage } from '@/lib/routing/routes';
import { HomeSearch } from './home-search';

/** Goes straight after the hero, whose lower edge it straddles. */
export function BookingBar(): ReactNode {
  return (
    <ClientMessages namespaces={['booking']}>
      <HomeSearch hasRooms={hasPage('findRoom')} />
    </ClientMessages>
  );
}
