// How the snow report's form keeps what is old or made up from becoming today's.
import { REPORTED_KEYS } from '@/lib/model/content-types/snow';
import { withoutKeys, type FormValue } from '../entries/values';
import { getSnowDays } from '../today/jobs';

interface Change {
  saved: FormValue;
  before: FormValue;
  after: FormValue;
}

/** The ticks of an example, or of a report that has expired, say nothing about today. The form does not show them. */
export function hasOutdatedTicks(value: FormValue, saved: FormValue, today: string): boolean {
  const hasExpired = (getSnowDays(saved).until ?? today) < today;
  return Boolean(value.example) || (hasExpired && value.date === saved.date);
}

/**
 * A changed figure is today's measurement, unless staff have chosen another day. The report is then no sample or example
 * any more, so an example's other figures must go. Outdated ticks go as soon as the date moves.
 */
export function dateSnowReport({ saved, before, after }: Change, today: string): FormValue {
  const unchanged = REPORTED_KEYS.filter((key) => before[key] === after[key]);
  const outdatedTicks = hasOutdatedTicks(before, saved, today)
    ? unchanged.filter((key) => key === 'lifts' || key === 'pistes')
    : [];
  if (unchanged.length === REPORTED_KEYS.length) {
    return before.example || before.date === after.date ? after : withoutKeys(after, ...outdatedTicks);
  }
  const date = after.date === saved.date ? today : after.date;
  return withoutKeys(
    { ...after, date },
    'sample',
    'example',
    'exampleForecast',
    ...(before.example ? unchanged : outdatedTicks),
  );
}
