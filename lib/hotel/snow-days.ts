import { addDays, type Period } from '@/lib/format/days';
import type { Snow } from '@/lib/model/content-types/snow';

/** A century, so that the last day is always a valid date. */
const LONGEST_AGE = 36_500;

/** The days on which a snow report is shown. One of a future date is not shown yet, or a mistyped year would never expire. */
export function getReportDays({ date, maxAgeDays, example }: Pick<Snow, 'date' | 'maxAgeDays' | 'example'>): Period {
  return example ? {} : { from: date, until: addDays(date, Math.min(maxAgeDays, LONGEST_AGE)) };
}
