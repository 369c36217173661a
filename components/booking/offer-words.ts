import { dayWithYear } from '@/lib/booking/day-words';
import type { OfferRefusal, OfferTerms } from '@/lib/booking/offer';
import type { BookingSetup } from '@/lib/booking/setup';
import type { BookingWords } from './party-words';
import { refusalInWords } from './refusal-words';

/** The room types that an offer is limited to, in a sentence. It is empty for an offer that covers every room. */
export function offerRoomsInWords(t: BookingWords, setup: BookingSetup, offer: OfferTerms): string {
  const names = setup.rooms.filter(({ id }) => offer.rooms.includes(id)).map(({ name }) => name);
  return names.length > 0 ? t('offer.rooms', { rooms: names.join(', ') }) : '';
}

/** Why an offer does not apply, in a sentence that follows its name. */
export function offerRefusalInWords(
  t: BookingWords,
  setup: BookingSetup,
  offer: OfferTerms,
  refusal: OfferRefusal,
): string {
  switch (refusal.reason) {
    case 'ended':
      return t('offer.ended');
    case 'notYet':
      return t('offer.notYet', { from: dayWithYear(setup.locale, refusal.from) });
    case 'otherRoom':
      return offerRoomsInWords(t, setup, offer) || t('offer.otherRoom');
    case 'dates':
      return refusalInWords(t, setup.locale, refusal.refusal, 'offer');
  }
}
