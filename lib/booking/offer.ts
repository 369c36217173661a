import { daysBetween } from '@/lib/format/days';
import type { Offer } from '@/lib/model/kinds/offers';
import type { SearchEdit, SearchState } from './edit-search';
import { checkinRefusal, checkoutAfter, DEFAULT_NIGHTS, firstCheckin, stayRefusal, type StayRules } from './stay-rules';

export type OfferTerms = Pick<Offer, 'stay' | 'minimumNights' | 'rooms' | 'promoCode'>;

/** The hotel's rules, narrowed to an offer's. */
export function offerRules(rules: StayRules, { stay, minimumNights: nights }: OfferTerms): StayRules {
  return { ...rules, within: stay, minimumStay: [...(rules.minimumStay ?? []), ...(nights ? [{ nights }] : [])] };
}

/** Turns a search into one for the offer. The guest's own dates and room stay where the offer allows them. */
export function takeOffer({ search, today }: SearchState, hotelRules: StayRules, offer: OfferTerms): SearchEdit {
  const { stay, minimumNights, rooms, promoCode } = offer;
  const rules = offerRules(hotelRules, offer);
  const mayStay = rooms.length === 0 || rooms.includes(search.room ?? '');
  const edit = {
    promo: promoCode ?? search.promo,
    room: mayStay ? search.room : rooms.length === 1 ? rooms[0] : undefined,
  };
  if (!search.defaultDates && !stayRefusal(rules, search)) return edit;

  const arrivesInTime = !search.defaultDates && !checkinRefusal(rules, search.checkin, today);
  const checkin = arrivesInTime ? search.checkin : firstCheckin(rules, stay && stay.from > today ? stay.from : today);
  const nights = Math.min(minimumNights ?? DEFAULT_NIGHTS, stay ? daysBetween(checkin, stay.until) : Infinity);
  return { ...edit, checkin, checkout: checkoutAfter(rules, checkin, nights) };
}
