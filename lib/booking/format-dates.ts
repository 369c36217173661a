import { baseLanguage, type Locale } from '@/i18n/locales';
import { formatDate } from '@/lib/format';
import { daysBetween } from '@/lib/format/days';
import type { Search } from './search';

/** A date further ahead than this is shown with its year, which would otherwise be ambiguous. */
const DAYS_WITHOUT_YEAR = 330;

/** "14 January 2029" */
export function formatDayWithYear(locale: Locale, day: string, month: 'long' | 'short' = 'long'): string {
  // Russian ends a full date with "г.", for which the fields have no room, and which would double a sentence's full stop.
  return formatDate(locale, day, { day: 'numeric', month, year: 'numeric' }).replace(/\sг\.$/, '');
}

/** "14 January", or "14 Jan 2029" when it is far off. */
export function formatDay(locale: Locale, day: string, today: string, month: 'long' | 'short' = 'long'): string {
  const isFarOff = daysBetween(today, day) > DAYS_WITHOUT_YEAR;
  return isFarOff ? formatDayWithYear(locale, day, 'short') : formatDate(locale, day, { day: 'numeric', month });
}

/** The ends of a period, such as "1 March" and "4 April 2027". A year that they share is given once. */
export function formatPeriod(locale: Locale, from: string, to: string): Record<'from' | 'to', string> {
  const sharesYear = from.slice(0, 4) === to.slice(0, 4);
  return {
    from: sharesYear ? formatDate(locale, from, { day: 'numeric', month: 'long' }) : formatDayWithYear(locale, from),
    to: formatDayWithYear(locale, to),
  };
}

/** "14–19 January", or "30 Dec – 4 Jan". The dates share their month only in languages that put the day first. */
export function formatStay(locale: Locale, { checkin, checkout }: Search, today: string): string {
  const isDayFirst = /^\d\d?\.?\s\p{L}/u.test(formatDay(locale, checkout, today));
  if (isDayFirst && checkin.slice(0, 7) === checkout.slice(0, 7)) {
    const ordinalDot = baseLanguage(locale) === 'de' ? '.' : '';
    return `${Number(checkin.slice(8))}${ordinalDot}–${formatDay(locale, checkout, today)}`;
  }
  return [checkin, checkout].map((day) => formatDay(locale, day, today, 'short')).join(' – ');
}
