import { addDays, type Period } from '@/lib/format/days';
import type { Offer } from '@/lib/model/content-types/offers';

/** The days on which an offer is shown. They end early once its minimum stay no longer fits into its stay period. */
export function shownDays({ shown, stay, minimumNights = 1 }: Offer): Period {
  return overlap(shown, { until: stay && addDays(stay.until, -minimumNights) });
}

/** The days that all of the periods have in common. */
export function overlap(...periods: Period[]): Period {
  const starts = periods.flatMap(({ from }) => from ?? []).sort();
  const ends = periods.flatMap(({ until }) => until ?? []).sort();
  return { from: starts.at(-1), until: ends[0] };
}
