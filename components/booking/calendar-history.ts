import type { DateName } from './date-field';

// An open calendar has a history entry of its own, at the same URL, so that Back closes it and stays on the page.

/** The date that the current entry's calendar was opened for, or undefined on the page's own entry. */
export function calendarInHistory(): DateName | undefined {
  const field: unknown = (history.state as { calendar?: unknown } | null)?.calendar;
  return field === 'checkin' || field === 'checkout' ? field : undefined;
}

export function pushCalendarEntry(field: DateName): void {
  if (calendarInHistory()) return;
  try {
    history.pushState({ ...history.state, calendar: field }, '');
  } catch {
    // Safari refuses more than 100 changes in 10 seconds. The calendar works without the entry.
  }
}

export function leaveCalendarEntry(): void {
  if (calendarInHistory()) history.back();
}
