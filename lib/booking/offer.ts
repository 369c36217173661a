import { addDays } from '@/lib/format/days';
import type { Offer } from '@/lib/model/content-types/offers';
import type { Search } from './search';
import {
  checkoutAfter,
  DEFAULT_NIGHTS,
  firstCheckin,
  findStayRestriction,
  type DateRestriction,
  type Stay,
  type StayRules,
} from './stay-rules';

/** What the browser knows of an offer, with its name in the page's language. */
export interface OfferTerms extends Pick<
  Offer,
  'id' | 'shown' | 'stay' | 'minimumNights' | 'rooms' | 'promoCode' | 'adults'
> {
  name: string;
}

/** Why an offer does not apply to a search. */
export type OfferRestriction =
  | { reason: 'ended' }
  | { reason: 'notYet'; from: string }
  | { reason: 'otherRoom' }
  | { reason: 'dates'; dateRestriction: DateRestriction };

/** The hotel's rules, narrowed to an offer's. */
export function offerRules(rules: StayRules, { stay, minimumNights: nights }: OfferTerms): StayRules {
  return { ...rules, within: stay, minimumStay: [...(rules.minimumStay ?? []), ...(nights ? [{ nights }] : [])] };
}

/** Why an offer cannot be booked today, for any stay. */
export function findSaleRestriction(
  { shown, stay, minimumNights = 1 }: OfferTerms,
  today: string,
): OfferRestriction | undefined {
  const noStayFits = stay && addDays(today, minimumNights) > stay.until;
  if (noStayFits || (shown.until && shown.until < today)) return { reason: 'ended' };
  return shown.from && today < shown.from ? { reason: 'notYet', from: shown.from } : undefined;
}

/** Whether an offer is for this room type. True while no room is chosen. */
export function coversRoom({ rooms }: OfferTerms, room: string | undefined): boolean {
  return !room || rooms.length === 0 || rooms.includes(room);
}

export function findOfferRestriction(offer: OfferTerms, search: Search, today: string): OfferRestriction | undefined {
  const offSale = findSaleRestriction(offer, today);
  if (offSale) return offSale;
  if (!coversRoom(offer, search.room)) return { reason: 'otherRoom' };
  const restriction = findStayRestriction(offerRules({}, offer), search);
  return restriction && { reason: 'dates', dateRestriction: restriction };
}

/** The offers that have this promotion code, in any letter case. */
export function offersWithCode(offers: OfferTerms[], code: string): OfferTerms[] {
  return offers.filter(({ promoCode }) => promoCode?.toUpperCase() === code.toUpperCase());
}

/**
 * The offer that a search names, by its id or else by its promotion code. Several offers may share a code, such as this
 * year's and last year's. An offer that applies is then preferred, and after that one that is on sale.
 */
export function findOffer(offers: OfferTerms[], search: Search, today: string): OfferTerms | undefined {
  const withCode = offersWithCode(offers, search.promo);
  return (
    offers.find(({ id }) => id === search.offer) ??
    withCode.find((offer) => !findOfferRestriction(offer, search, today)) ??
    withCode.find((offer) => !findSaleRestriction(offer, today)) ??
    withCode[0]
  );
}

/** The earliest stay that an offer covers and the hotel takes. */
export function firstOfferStay(hotelRules: StayRules, offer: OfferTerms, today: string): Stay {
  const { stay, minimumNights = DEFAULT_NIGHTS } = offer;
  const rules = offerRules(hotelRules, offer);
  const checkin = firstCheckin(rules, stay && stay.from > today ? stay.from : today);
  return { checkin, checkout: checkoutAfter(rules, checkin, minimumNights) };
}

/**
 * The edit that adds an offer to a search. The guest keeps their dates, their room if the offer covers it, and their
 * own promotion code if the offer has none.
 */
export function applyOffer(
  offers: OfferTerms[],
  offer: OfferTerms,
  { promo, room }: Pick<Search, 'promo' | 'room'>,
): Pick<Search, 'offer' | 'promo' | 'room'> {
  const keepsCode = !offer.promoCode && offersWithCode(offers, promo).length === 0;
  const onlyRoom = offer.rooms.length === 1 ? offer.rooms[0] : undefined;
  return {
    offer: offer.id,
    promo: keepsCode ? promo : '',
    room: onlyRoom ?? (coversRoom(offer, room) ? room : undefined),
  };
}
