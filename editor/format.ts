// Dates and times, as the editor's language writes them.
import { formatDate } from '@/lib/format';
import type { Period } from '@/lib/format/days';
import { editorLanguage, editorLocale, t } from './language';

/** Formats a YYYY-MM-DD date. Anything else, such as a date that is still being typed, is returned as it is. */
export function formatDay(day: string): string {
  return /^\d{4}-\d\d-\d\d$/.test(day) && Date.parse(day) ? formatDate(editorLanguage(), day) : day;
}

/** Formats a time that is given in ISO 8601. */
export function formatMoment(time: string): string {
  return new Date(time).toLocaleString(editorLocale(), { dateStyle: 'medium', timeStyle: 'short' });
}

export function formatPeriod({ from, until }: Period): string | undefined {
  if (from && until) return `${formatDay(from)} – ${formatDay(until)}`;
  if (from) return t('period.from', { day: formatDay(from) });
  return until && t('period.until', { day: formatDay(until) });
}
