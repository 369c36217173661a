import { flushSync } from 'react-dom';
import { sendsStay } from '@/lib/booking/destination';
import { planBooking, planPageBooking, type BookingPlan } from '@/lib/booking/plan';
import { findFirstError, findOfferNote } from './form-errors';
import type { SearchStore } from './search-store';

interface ConfirmedBooking {
  plan: BookingPlan;
  /** What the guest must correct or read before the booking can go on. */
  obstacle?: HTMLElement | null;
}

interface BookingControl {
  /** The dates are shown beside the control, so even the default dates are sent. */
  showsDates?: boolean;
  /** The control is right below the note that says why the search's offer does not apply. */
  besideNotes?: boolean;
}

/**
 * Runs when the guest presses any booking control. It updates the search to the current day, adds the page's room or
 * offer, and renders the result at once. Then it looks for anything that the guest must see before booking.
 */
export function confirmBooking(store: SearchStore, { showsDates, besideNotes }: BookingControl): ConfirmedBooking {
  const { setup, page } = store;
  const shownPlan = planPageBooking(setup, page, store.read());
  const sendsDates = sendsStay(planBooking(setup, store.read()), showsDates);
  flushSync(() => {
    // Default dates advance at midnight. A press just after midnight books the dates that were still shown.
    const { checkin, checkout } = store.read().search;
    if (sendsDates && store.current().checkin !== checkin) store.change({ checkin, checkout });
    store.addPageToSearch();
  });

  const plan = planBooking(setup, store.read());
  // On an offer's page, only the form's own button says that it books without the offer.
  const hasSeenOfferNote = shownPlan.restriction && (besideNotes || !page.offer);
  const unreadNote = plan.restriction && !hasSeenOfferNote ? findOfferNote() : undefined;
  return { plan, obstacle: findFirstError() ?? unreadNote };
}
