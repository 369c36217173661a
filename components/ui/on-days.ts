// Attributes that show an element on certain days, however long ago the site was built. The HTML is right for the day of
// the build, for crawlers and guests without scripts. In the browser, dated-elements.ts corrects it before the first paint.
import { isWithin, type Period } from '@/lib/format/days';
import { getContent } from '@/lib/source/content';

export interface DayAttributes {
  hidden?: boolean;
  'data-show-on'?: string;
  'data-hide-on'?: string;
  suppressHydrationWarning?: boolean;
}

function includesBuildDay(periods: Period[]): boolean {
  return periods.some((period) => isWithin(getContent().today, period));
}

export function coversEveryDay(periods: Period[]): boolean {
  return periods.some(({ from, until }) => !from && !until);
}

/** Spread on an element that is visible only during these periods. */
export function showOnDays(periods: Period[]): DayAttributes {
  if (coversEveryDay(periods)) return {};
  const hidden = !includesBuildDay(periods);
  return { hidden, 'data-show-on': JSON.stringify(periods), suppressHydrationWarning: true };
}

/** Spread on an element that is visible except during these periods. */
export function hideOnDays(periods: Period[]): DayAttributes {
  const hidden = includesBuildDay(periods);
  return { hidden, 'data-hide-on': JSON.stringify(periods), suppressHydrationWarning: true };
}
