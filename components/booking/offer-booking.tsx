import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { ClientMessages } from '@/components/ui/client-messages';
import type { Offer } from '@/lib/model/kinds/offers';
import { OfferSearch } from './offer-search';

export function OfferBooking({ offer: { stay, minimumNights, rooms, promoCode } }: { offer: Offer }): ReactNode {
  const t = useTranslations('offers');
  return (
    <ClientMessages namespaces={['booking']}>
      <OfferSearch offer={{ stay, minimumNights, rooms, promoCode }} label={t('book')} />
    </ClientMessages>
  );
}
