import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { During } from '@/components/ui/during';
import { formatDate } from '@/lib/format';
import { addDays } from '@/lib/format/days';
import { bookingKind } from '@/lib/model/kinds/booking';
import { get, getContent } from '@/lib/source/content';

/** While the hotel is closed, says when it reopens. */
export function ClosedNotice({ className }: { className?: string }): ReactNode {
  const t = useTranslations('home');
  const locale = useLocale();
  const sorted = (get(bookingKind).closed ?? []).toSorted((a, b) => a.from.localeCompare(b.from));
  // Periods that touch or overlap are one closure.
  const closures: { from: string; until: string }[] = [];
  for (const { from, to } of sorted.filter(({ to: last }) => last >= getContent().today)) {
    const last = closures.at(-1);
    if (!last || from > addDays(last.until, 1)) closures.push({ from, until: to });
    else if (to > last.until) last.until = to;
  }
  return closures.map((period) => (
    <During key={period.from} period={period}>
      <p className={className}>{t('reopens', { date: formatDate(locale, addDays(period.until, 1)) })}</p>
    </During>
  ));
}
