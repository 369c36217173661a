import { formatDate, formatNumber } from '@/lib/format';
import { asciiDigits } from '@/lib/format/digits';
import type { Locale } from '@/i18n/locales';
import { asciiAddress, validateEmail, isPhone, readCount, type FieldError } from './validate';
import { composeMessage, isTooLarge, type Detail, type MailMessage } from './message';

export type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

export function getControls(form: HTMLFormElement): Control[] {
  return [...form.querySelectorAll<Control>('input[name], select[name], textarea[name]')];
}

/** The date in the guest's language, followed by YYYY-MM-DD for staff who do not read that language. */
export function dateDetail(locale: Locale, date: string): string {
  return `${formatDate(locale, date)} (${date})`;
}

function detailValue(control: Control, locale: Locale): string {
  if (control instanceof HTMLSelectElement) return control.selectedOptions[0]?.text ?? '';
  if (control.type === 'date') return dateDetail(locale, control.value);
  const count = control.inputMode === 'numeric' && readCount(control.value);
  if (!count) return control.value;
  return count.isBare
    ? count.numbers.map((number) => formatNumber(locale, number)).join('–')
    : asciiDigits(control.value);
}

function readDetails(controls: Control[], locale: Locale): Detail[] {
  return controls
    .filter(({ dataset, value }) => dataset.detail && value.trim())
    .map((control) => [control.dataset.detail as string, detailValue(control, locale)]);
}

/** A form as it was submitted. */
export interface Submission {
  message: MailMessage;
  /** The e-mail address as typed. It is shown to the guest for review, with `details`. */
  email: string;
  details: Detail[];
}

/** The form must be valid, because formatting an invalid date throws. */
export function readSubmission(form: HTMLFormElement, site: string, locale: Locale): Submission {
  const controls = getControls(form);
  const fields = Object.fromEntries(controls.map(({ name, value }) => [name, value]));
  const email = fields.email?.trim() ?? '';
  // The phone number is sent in ASCII digits, so that the hotel can read and dial it.
  const sender = { email: asciiAddress(email) ?? email, phone: asciiDigits(fields.phone ?? '') };
  const entered = controls.filter(({ type, name }) => type !== 'hidden' && name !== 'subject');
  return {
    message: composeMessage(site, { ...fields, ...sender }, readDetails(controls, locale)),
    email,
    details: readDetails(entered, locale),
  };
}

/** Returns an error code for the page to translate. Native validation messages are in the browser's language. */
export function validateControl(control: Control): FieldError | undefined {
  const value = control.value.trim();
  if (!value && !control.validity.badInput) {
    if (!control.required) return undefined;
    return { kind: control instanceof HTMLSelectElement ? 'choose' : 'missing' };
  }
  if (control.inputMode === 'email') return validateEmail(value);
  if (control.type === 'tel') return isPhone(value) ? undefined : { kind: 'phone' };
  if (control.inputMode === 'numeric') {
    const largest = readCount(value)?.numbers.at(-1) ?? -1;
    return largest >= Number(control.dataset.min ?? 0) ? undefined : { kind: 'number' };
  }
  if (control.validity.valid) return undefined;
  return { kind: control.type === 'date' ? 'date' : 'invalid' };
}

/** Returns the errors in the order of the controls. An oversized message is reported on the longest field. */
export function validateForm(form: HTMLFormElement, site: string, locale: Locale): [Control, FieldError][] {
  const controls = getControls(form);
  const errors = controls.flatMap((control): [Control, FieldError][] => {
    const error = validateControl(control);
    return error ? [[control, error]] : [];
  });
  if (errors.length > 0 || !isTooLarge(readSubmission(form, site, locale).message)) return errors;
  const longest = controls.reduce((a, b) => (b.value.length > a.value.length ? b : a));
  return [[longest, { kind: 'tooLong' }]];
}
