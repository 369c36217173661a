import { FORM_ID, OFFER_NOTE_ID } from '@/lib/booking/hrefs';
import type { PageBooking } from '@/lib/booking/setup';

export function findBookingForm(): HTMLFormElement | null {
  return document.querySelector<HTMLFormElement>(`form#${FORM_ID}`);
}

/** The note that says why the search's offer does not apply. */
export function findOfferNote(): HTMLElement | null {
  return document.getElementById(OFFER_NOTE_ID);
}

/**
 * Whether the page has a form that says why an offer does not apply, so that its booking links may omit that offer.
 * On an offer's own page they never omit it.
 */
export function explainsOffer(page: PageBooking): boolean {
  return !page.offer && findBookingForm() !== null;
}

/** The first invalid date or age in the page's booking form. */
export function findFirstError(): HTMLElement | null | undefined {
  return findBookingForm()?.querySelector<HTMLElement>('[type=date]:invalid, select:invalid');
}

export function showError(control: HTMLElement): void {
  // The fields listen for this, and show their errors.
  control.dispatchEvent(new Event('invalid'));
  control.closest('details')?.setAttribute('open', '');
  control.focus({ preventScroll: true });
  control.scrollIntoView({ block: 'center' });
}
