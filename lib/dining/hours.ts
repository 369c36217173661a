import { addDays, isWithin } from '@/lib/format/days';
import type { HotelTime } from '@/lib/format/hotel-time';

/** HH:MM on the hotel's clock. A `to` that is not after `from` falls on the next day. */
export interface Hours {
  from: string;
  to: string;
}

/** The first and last day, as MM-DD. It may run over the new year. */
export interface Season {
  from: string;
  to: string;
}

export type Opening =
  { state: 'open' } | { state: 'openUntil'; time: string } | { state: 'closed'; time: string } | { state: 'offSeason' };

const DAY_MINUTES = 24 * 60;
/** Yesterday's hours may reach into today, and the next opening may be tomorrow's. */
const DAYS_AROUND = [-1, 0, 1];

function minutesOf(time: string): number {
  return Number(time.slice(0, 2)) * 60 + Number(time.slice(3));
}

function inSeason(date: string, daysLater: number, season?: Season): boolean {
  return !season || isWithin(addDays(date, daysLater), { from: season.from, until: season.to });
}

/** Whether a place with these daily hours is open, and when that changes. */
export function openingAt({ date, minutes }: HotelTime, hours: Hours[], season?: Season): Opening {
  const spans = DAYS_AROUND.filter((day) => inSeason(date, day, season))
    .flatMap((day) =>
      hours.map(({ from, to }) => ({
        from,
        to,
        start: day * DAY_MINUTES + minutesOf(from),
        end: (to > from ? day : day + 1) * DAY_MINUTES + minutesOf(to),
      })),
    )
    .filter(({ end }) => end > minutes)
    .sort((a, b) => a.start - b.start);

  const [first] = spans;
  if (!first) return { state: 'offSeason' };
  if (first.start > minutes) {
    return first.start - minutes > DAY_MINUTES ? { state: 'offSeason' } : { state: 'closed', time: first.from };
  }
  // Hours that touch or overlap are one opening.
  const last = spans.reduce((reach, span) => (span.start <= reach.end && span.end > reach.end ? span : reach));
  return last.end - minutes >= DAY_MINUTES ? { state: 'open' } : { state: 'openUntil', time: last.to };
}
