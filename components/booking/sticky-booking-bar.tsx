import { useLocale } from 'next-intl';
import type { ReactNode } from 'react';
import { ClientMessages } from '@/components/ui/client-messages';
import { getMessengers } from '@/lib/hotel/messengers';
import { PhoneStickyBar } from './phone-sticky-bar';

/** On phones, keeps the search and "Book" at the bottom of the screen while the page's booking form is out of sight. */
export function StickyBookingBar(): ReactNode {
  return (
    <ClientMessages namespaces={['booking']}>
      <PhoneStickyBar messenger={getMessengers(useLocale())[0]} />
    </ClientMessages>
  );
}
