import { daysBetween } from '@/lib/format/days';
import { hotelTime } from '@/lib/format/hotel-time';

export interface ReportLife {
  /** YYYY-MM-DD. */
  date: string;
  maxAgeDays: number;
  timeZone: string;
}

/** Days are the hotel's. A report from the future is not current: a mistyped year would otherwise never expire. */
export function isCurrent({ date, maxAgeDays, timeZone }: ReportLife, now: Date = new Date()): boolean {
  const age = daysBetween(date, hotelTime(timeZone, now).date);
  return age >= 0 && age <= maxAgeDays;
}
