import { daysBetween } from '@/lib/format/days';
import { hotelTime } from '@/lib/format/hotel-time';

export interface ReportValidity {
  /** YYYY-MM-DD. */
  date: string;
  maxAgeDays: number;
  timeZone: string;
}

/** Counts days in the hotel's time zone. A future date is not current, or a mistyped year would never expire. */
export function isCurrent({ date, maxAgeDays, timeZone }: ReportValidity, now: Date = new Date()): boolean {
  const age = daysBetween(date, hotelTime(timeZone, now).date);
  return age >= 0 && age <= maxAgeDays;
}
