import { isWithin, type Period } from './days';

export interface HotelTime {
  /** YYYY-MM-DD. */
  date: string;
  /** Minutes since midnight. */
  minutes: number;
}

const formats = new Map<string, Intl.DateTimeFormat>();

/** The date and time in the hotel's time zone, wherever the guest is. */
export function hotelTime(timeZone: string, now: Date = new Date()): HotelTime {
  const numeric = { year: 'numeric', month: '2-digit', day: '2-digit', hour: '2-digit', minute: '2-digit' } as const;
  const format = formats.get(timeZone) ?? new Intl.DateTimeFormat('en', { ...numeric, hourCycle: 'h23', timeZone });
  formats.set(timeZone, format);
  const parts = Object.fromEntries(format.formatToParts(now).map(({ type, value }) => [type, value]));
  return { date: `${parts.year}-${parts.month}-${parts.day}`, minutes: Number(parts.hour) * 60 + Number(parts.minute) };
}

/** The start of a day with its UTC offset, as search engines expect it: "2027-01-14T00:00:00+03:00". */
export function startOfDay(day: string, timeZone: string): string {
  const zone = new Date(day).toLocaleString('en', { timeZone, timeZoneName: 'longOffset' });
  return `${day}T00:00:00${/[+-]\d\d:\d\d/.exec(zone)?.[0] ?? 'Z'}`;
}

export function isCurrent(period: Period & { timeZone: string }): boolean {
  return isWithin(hotelTime(period.timeZone).date, period);
}
