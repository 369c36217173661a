import { regionalTag, type Locale } from '@/i18n/locales';
import { formatDate } from '@/lib/format';

/** As many letters as a day's column has room for on a small phone. */
const MAX_WEEKDAY_LETTERS = 6;
const A_WEEK = [1, 2, 3, 4, 5, 6, 7].map((day) => `2024-01-0${day}`);

type DayFormat = (day: string) => string;

/** Formats a YYYY-MM-DD date for the calendar's headings and cells. All numbers are in the language's own digits, as its dates are. */
export function calendarFormats(locale: Locale): Record<'month' | 'weekday' | 'day', DayFormat> {
  const digits = new Intl.NumberFormat(regionalTag(locale), { useGrouping: false });
  // Some languages, such as Persian and Portugal's Portuguese, have whole words as their short names.
  const fits = A_WEEK.every((day) => formatDate(locale, day, { weekday: 'short' }).length <= MAX_WEEKDAY_LETTERS);
  return {
    month: (day) => `${formatDate(locale, day, { month: 'long' })} ${digits.format(Number(day.slice(0, 4)))}`,
    weekday: (day) => formatDate(locale, day, { weekday: fits ? 'short' : 'narrow' }),
    day: (day) => digits.format(Number(day.slice(8))),
  };
}
