import { FORM_ID } from '@/lib/booking/hrefs';

export function bookingForm(): HTMLFormElement | null {
  return document.querySelector<HTMLFormElement>(`form#${FORM_ID}`);
}

/** The room type whose page this is. */
export function pageRoom(): string | undefined {
  return bookingForm()?.dataset.room;
}

/** The first date or age in the page's booking form that needs mending. */
export function firstError(): HTMLElement | null | undefined {
  return bookingForm()?.querySelector<HTMLElement>('[type=date]:invalid, select:invalid');
}

export function showError(control: HTMLElement): void {
  // The fields listen for this, and show their errors.
  control.dispatchEvent(new Event('invalid'));
  control.closest('details')?.setAttribute('open', '');
  control.focus({ preventScroll: true });
  control.scrollIntoView({ block: 'center' });
}

/** Takes the guest to the first error. False when there is none. */
export function focusFirstError(): boolean {
  const control = firstError();
  if (control) showError(control);
  return Boolean(control);
}
