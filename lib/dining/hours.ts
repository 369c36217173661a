import { addDays, isWithin } from '@/lib/format/days';
import type { HotelTime } from '@/lib/format/hotel-time';
import type { Hours, Season } from '@/lib/model/content-types/venues';

/** The days on which a venue's opening hours apply. */
export interface Calendar {
  /** An empty list means all year. */
  seasons: Season[];
  /** The first and last day of each period in which the hotel is closed, as YYYY-MM-DD. */
  closed: { from: string; to: string }[];
}

export type Opening =
  | { state: 'open' }
  | { state: 'openUntil'; time: string }
  | { state: 'closed'; time: string }
  | { state: 'offSeason' | 'hotelClosed' };

const DAY_MINUTES = 24 * 60;
/** Yesterday's hours may reach into today, and the next opening may be tomorrow's. */
const DAY_OFFSETS = [-1, 0, 1];

function toMinutes(time: string): number {
  return Number(time.slice(0, 2)) * 60 + Number(time.slice(3));
}

function isInAny(date: string, periods: Season[]): boolean {
  return periods.some(({ from, to }) => isWithin(date, { from, until: to }));
}

function isInSeason(date: string, { seasons }: Calendar): boolean {
  return seasons.length === 0 || isInAny(date, seasons);
}

function isOpenOn(date: string, calendar: Calendar): boolean {
  return isInSeason(date, calendar) && !isInAny(date, calendar.closed);
}

/** Whether a venue with these daily hours is open, and when that changes. */
export function openingAt({ date, minutes }: HotelTime, hours: Hours[], calendar: Calendar): Opening {
  const spans = DAY_OFFSETS.filter((day) => isOpenOn(addDays(date, day), calendar))
    .flatMap((day) =>
      hours.map(({ from, to }) => ({
        from,
        to,
        start: day * DAY_MINUTES + toMinutes(from),
        end: (to > from ? day : day + 1) * DAY_MINUTES + toMinutes(to),
      })),
    )
    .filter(({ end }) => end > minutes)
    .sort((a, b) => a.start - b.start);

  const [first] = spans;
  if (!first || first.start - minutes > DAY_MINUTES) {
    const firstClosedDay = isOpenOn(date, calendar) ? addDays(date, 1) : date;
    return { state: isInSeason(firstClosedDay, calendar) ? 'hotelClosed' : 'offSeason' };
  }
  if (first.start > minutes) return { state: 'closed', time: first.from };
  // Spans that touch or overlap count as one opening.
  const last = spans.reduce((latest, span) => (span.start <= latest.end && span.end > latest.end ? span : latest));
  return last.end - minutes >= DAY_MINUTES ? { state: 'open' } : { state: 'openUntil', time: last.to };
}

/** Adds the years. Without a 29 February, a season starts on 1 March or ends on 28 February instead. */
function withYears(year: number, { from, to }: Season): Season {
  const lastYear = from > to ? year + 1 : year;
  return {
    from: from === '02-29' ? addDays(`${year}-02-28`, 1) : `${year}-${from}`,
    to: to === '02-29' ? addDays(`${lastYear}-03-01`, -1) : `${lastYear}-${to}`,
  };
}

/** The seasons that overlap the twelve months from `today`, as YYYY-MM-DD. */
export function datedSeasons(seasons: Season[], today: string): Season[] {
  const year = Number(today.slice(0, 4));
  return [year - 1, year, year + 1]
    .flatMap((first) => seasons.map((season) => withYears(first, season)))
    .filter(({ from, to }) => from <= to && to >= today && from < addDays(today, 365));
}
