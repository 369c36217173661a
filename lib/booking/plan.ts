import { editSearch, type SearchEdit, type SearchState } from './edit-search';
import { capacityLimit, getFit, type Capacity, type CapacityLimit } from './fit';
import {
  findOffer,
  findOfferRestriction,
  offersWithCode,
  findSaleRestriction,
  applyOffer,
  type OfferRestriction,
  type OfferTerms,
} from './offer';
import { isComplete, type Search } from './search';
import type { BookingSetup, PageBooking } from './setup';

/** The result of checking a search's offer and promotion code. */
export interface Promotion {
  offer?: OfferTerms;
  /** Why the offer does not apply. */
  restriction?: OfferRestriction;
  /** The promotion code to show and to send. It is empty for an offer that does not apply. */
  code: string;
}

/** What booking a search would do. Forms show this and links send it, so that the two cannot differ. */
export interface BookingPlan extends Promotion {
  /** The search, with `rooms` raised to the number that the party needs of the chosen room type. */
  search: Search;
  today: string;
  /** Why the rooms that the guest asked for cannot sleep the party. */
  limit?: CapacityLimit;
}

export function resolvePromotion({ offers = [] }: BookingSetup, search: Search, today: string): Promotion {
  const offer = findOffer(offers, search, today);
  if (!offer) return { code: search.promo };
  const restriction = findOfferRestriction(offer, search, today);
  // A code that belongs to no offer is the guest's own, and is sent unless the offer's code replaces it.
  const ownCode = offersWithCode(offers, search.promo).length > 0 ? '' : search.promo;
  return { offer, restriction, code: restriction ? ownCode : (offer.promoCode ?? ownCode) };
}

export function findCapacity({ rooms }: BookingSetup, { room }: Search): Capacity {
  return rooms.find(({ id }) => id === room)?.capacity;
}

function withRoomsNeeded(setup: BookingSetup, search: Search): Search {
  const fit = getFit(findCapacity(setup, search), search, setup.handoff.childMaxAge);
  return fit.kind === 'moreRooms' ? { ...search, rooms: fit.rooms } : search;
}

/** The plan for a search, or for the same search in the given room type. */
export function planBooking(setup: BookingSetup, state: SearchState, room = state.search.room): BookingPlan {
  const { today } = state;
  const asked = { ...state.search, room };
  const hasAllAges = isComplete(asked);
  const search = hasAllAges ? withRoomsNeeded(setup, asked) : asked;
  const limit = hasAllAges ? capacityLimit(findCapacity(setup, asked), asked, setup.handoff.childMaxAge) : undefined;
  return { search, today, limit, ...resolvePromotion(setup, search, today) };
}

/** The search to send in a booking request. It has as many rooms as the party needs, unless the guest set the number. */
export function requestedSearch(setup: BookingSetup, search: Search): Search {
  return search.roomsFor === search.room ? search : withRoomsNeeded(setup, search);
}

/** The offer whose page this is, while it is on sale. */
export function pageOffer({ offers }: BookingSetup, page: PageBooking, today: string): OfferTerms | undefined {
  return offers?.find((offer) => offer.id === page.offer && !findSaleRestriction(offer, today));
}

/** What booking from a page adds to the search: the page's room or its offer. */
export function pageEdit(setup: BookingSetup, page: PageBooking, state: SearchState): SearchEdit | undefined {
  const offer = pageOffer(setup, page, state.today);
  if (offer) {
    const { offers = [] } = setup;
    // A search that already has this offer is left unchanged, so that the buttons book what the page's form shows.
    return findOffer(offers, state.search, state.today) === offer ? undefined : applyOffer(offers, offer, state.search);
  }
  return page.room ? { room: page.room } : undefined;
}

/** The plan of a page's booking buttons, which book the page's room or offer. */
export function planPageBooking(setup: BookingSetup, page: PageBooking, state: SearchState): BookingPlan {
  const edit = pageEdit(setup, page, state);
  return planBooking(setup, edit ? editSearch(state, edit, setup.rules, setup.offers) : state);
}
