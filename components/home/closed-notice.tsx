import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { showOnDays } from '@/components/ui/on-days';
import { formatDate } from '@/lib/format';
import { addDays, type Period } from '@/lib/format/days';
import { bookingContent } from '@/lib/model/content-types/booking';
import { get, getContent } from '@/lib/source/content';

/** The current and future closures. Periods that touch or overlap count as one. */
function getClosures(): Required<Period>[] {
  const remaining = (get(bookingContent).closed ?? []).filter(({ to }) => to >= getContent().today);
  const closures: Required<Period>[] = [];
  for (const { from, to } of remaining.toSorted((a, b) => a.from.localeCompare(b.from))) {
    const previous = closures.at(-1);
    if (!previous || from > addDays(previous.until, 1)) closures.push({ from, until: to });
    else if (to > previous.until) previous.until = to;
  }
  return closures;
}

/** While the hotel is closed, says when it reopens. */
export function ClosedNotice({ className }: { className?: string }): ReactNode {
  const t = useTranslations('home');
  const locale = useLocale();
  return getClosures().map((closure) => (
    <p key={closure.from} className={className} {...showOnDays([closure])}>
      {t('reopens', { date: formatDate(locale, addDays(closure.until, 1)) })}
    </p>
  ));
}
