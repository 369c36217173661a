import { nightsOf, parseSearch, searchQuery, type Party, type Search } from './search';
import { checkoutAfter, checkoutRefusal, type StayRules } from './stay-rules';

export type SearchEdit = Partial<Party & Pick<Search, 'checkin' | 'checkout' | 'promo' | 'room'>>;

/** What the guest entered, as against what a rule then made of it. It returns once the rule no longer applies. */
interface Entered {
  hasCheckin: boolean;
  checkout?: string;
  nights: number;
  adults: number;
}

export interface SearchState {
  search: Search;
  /** The hotel's day. */
  today: string;
  entered: Entered;
}

export function readSearch(query: string, today: string, rules: StayRules): SearchState {
  const search = parseSearch(new URLSearchParams(query), today, rules);
  const hasCheckin = !search.defaultDates;
  const checkout = hasCheckin ? search.checkout : undefined;
  return { search, today, entered: { hasCheckin, checkout, nights: nightsOf(search), adults: search.adults } };
}

/** The guest's own check-out stays wherever it can. Otherwise it follows check-in, by the same number of nights. */
function checkoutFor(checkin: string, { checkout, nights }: Entered, rules: StayRules): string {
  return checkout && !checkoutRefusal(rules, checkin, checkout) ? checkout : checkoutAfter(rules, checkin, nights);
}

/** Applies a guest's edit. Rooms and adults give way to whichever was changed. */
export function editSearch({ search, today, entered }: SearchState, edit: SearchEdit, rules: StayRules): SearchState {
  const next: Search = { ...search, ...edit };
  if (edit.checkin && !edit.checkout) next.checkout = checkoutFor(edit.checkin, entered, rules);
  if (edit.rooms) next.adults = Math.max(edit.adults ?? entered.adults, edit.rooms);

  const dated = edit.checkin ?? edit.checkout;
  if (dated) next.defaultDates = undefined;
  // The party stands beside the dates, so choosing them accepts it.
  if (dated ?? edit.rooms ?? edit.adults ?? edit.children) next.defaultParty = undefined;

  const hasCheckin = entered.hasCheckin || Boolean(edit.checkin);
  return {
    search: parseSearch(new URLSearchParams(searchQuery(next)), today, rules),
    today,
    entered: {
      hasCheckin,
      checkout: edit.checkout ?? entered.checkout,
      nights: edit.checkout && hasCheckin ? nightsOf(next) : entered.nights,
      adults: edit.adults ?? entered.adults,
    },
  };
}
