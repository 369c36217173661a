import { formatDayWithYear } from '@/lib/booking/format-dates';
import type { OfferRestriction, OfferTerms } from '@/lib/booking/offer';
import type { BookingSetup } from '@/lib/booking/setup';
import type { BookingTranslator } from './format-party';
import { formatDateRestriction } from './format-date-restriction';

/** The room types that an offer is limited to, in a sentence. It is empty for an offer that covers every room. */
export function formatOfferRooms(t: BookingTranslator, setup: BookingSetup, offer: OfferTerms): string {
  const names = setup.rooms.filter(({ id }) => offer.rooms.includes(id)).map(({ name }) => name);
  return names.length > 0 ? t('offer.rooms', { rooms: names.join(', ') }) : '';
}

/** Why an offer does not apply, in a sentence that follows its name. */
export function formatOfferRestriction(
  t: BookingTranslator,
  setup: BookingSetup,
  offer: OfferTerms,
  restriction: OfferRestriction,
): string {
  switch (restriction.reason) {
    case 'ended':
      return t('offer.ended');
    case 'notYet':
      return t('offer.notYet', { from: formatDayWithYear(setup.locale, restriction.from) });
    case 'otherRoom':
      return formatOfferRooms(t, setup, offer) || t('offer.otherRoom');
    case 'dates':
      return formatDateRestriction(t, setup.locale, restriction.dateRestriction, 'offer');
  }
}
