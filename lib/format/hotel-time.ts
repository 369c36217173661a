import { isWithin, type Period } from './days';

export interface HotelTime {
  /** YYYY-MM-DD. */
  date: string;
  /** Since midnight. */
  minutes: number;
}

const formats = new Map<string, Intl.DateTimeFormat>();

/** The date and time on the hotel's wall clock, wherever the guest is. */
export function hotelTime(timeZone: string, now: Date = new Date()): HotelTime {
  const numeric = { year: 'numeric', month: '2-digit', day: '2-digit', hour: '2-digit', minute: '2-digit' } as const;
  const format = formats.get(timeZone) ?? new Intl.DateTimeFormat('en', { ...numeric, hourCycle: 'h23', timeZone });
  formats.set(timeZone, format);
  const part = Object.fromEntries(format.formatToParts(now).map(({ type, value }) => [type, value]));
  return { date: `${part.year}-${part.month}-${part.day}`, minutes: Number(part.hour) * 60 + Number(part.minute) };
}

/** A day's midnight with the zone's offset, as search engines want a date: "2027-01-14T00:00:00+03:00". */
export function startOfDay(day: string, timeZone: string): string {
  const zone = new Date(day).toLocaleString('en', { timeZone, timeZoneName: 'longOffset' });
  return `${day}T00:00:00${/[+-]\d\d:\d\d/.exec(zone)?.[0] ?? 'Z'}`;
}

export type HotelPeriod = Period & { timeZone: string };

export function isCurrent(period: HotelPeriod): boolean {
  return isWithin(hotelTime(period.timeZone).date, period);
}
