import { useTranslations } from 'next-intl';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useSearch, useSearchStore } from '@/components/stay-search/use-search';
import { formatDay } from '@/lib/booking/format-dates';
import { QUERY_NAMES } from '@/lib/booking/engines/presets';
import { DATES_ID } from '@/lib/booking/hrefs';
import { LAST_CHECKIN } from '@/lib/booking/search';
import { findStayRestriction } from '@/lib/booking/stay-rules';
import { addDays, LAST_DAY } from '@/lib/format/days';
import type { Calendar } from './calendar';
import { calendarInHistory, leaveCalendarEntry, pushCalendarEntry } from './calendar-history';
import { DateField, type DateName } from './date-field';
import { formatDateRestriction } from './format-date-restriction';

/** Check-in and check-out, and the calendar that both open. A request has no default dates: it asks for them. */
export function DateFields({ inRequest }: { inRequest?: boolean }): ReactNode {
  const t = useTranslations('booking');
  const { setup, change } = useSearchStore();
  const state = useSearch();
  const isHydrated = state !== undefined;
  const [calendar, setCalendar] = useState<{ View: typeof Calendar; field: DateName } | 'unavailable'>();

  const openCalendar = (field: DateName): Promise<void> =>
    import('./calendar').then(
      (loaded) => {
        pushCalendarEntry(field);
        setCalendar({ View: loaded.Calendar, field });
      },
      () => {
        leaveCalendarEntry();
        // The calendar's code failed to load, so the browser's own calendar takes over.
        document.activeElement?.parentElement?.querySelector<HTMLElement>('[type=date]')?.focus();
        setCalendar('unavailable');
      },
    );

  const openFromLink = useEffectEvent(() => {
    if (location.hash === `#${DATES_ID}`) void openCalendar('checkin');
  });
  // After a reload or Forward, and when an offer is taken, the calendar's history entry exists before it is open.
  const openFromHistory = useEffectEvent(() => {
    const field = calendarInHistory();
    if (field) void openCalendar(field);
  });
  useEffect(() => {
    if (!isHydrated) return;
    const listening = new AbortController();
    const { signal } = listening;
    openFromLink();
    openFromHistory();
    addEventListener('hashchange', () => openFromLink(), { signal });
    addEventListener('popstate', () => openFromHistory(), { signal });
    return () => listening.abort();
  }, [isHydrated]);

  const blank = inRequest && state?.search.defaultDates;
  const restriction = state && findStayRestriction(setup.rules, state.search, state.today);
  const dateField = (field: DateName): ReactNode => (
    <DateField
      id={field === 'checkin' ? DATES_ID : undefined}
      field={field}
      name={inRequest ? undefined : QUERY_NAMES[field]}
      day={
        state && {
          value: blank ? '' : state.search[field],
          text: blank ? undefined : formatDay(setup.locale, state.search[field], state.today),
          min: field === 'checkin' ? state.today : addDays(state.search.checkin, 1),
          max: field === 'checkin' ? LAST_CHECKIN : LAST_DAY,
        }
      }
      restriction={restriction?.field === field ? formatDateRestriction(t, setup.locale, restriction) : undefined}
      onChange={(day) => change({ [field]: day })}
      onOpenCalendar={
        isHydrated && calendar !== 'unavailable' ? () => openCalendar(blank ? 'checkin' : field) : undefined
      }
    />
  );

  return (
    <>
      {dateField('checkin')}
      {dateField('checkout')}
      {state && typeof calendar === 'object' && (
        <calendar.View state={state} first={calendar.field} blank={blank} onClose={() => setCalendar(undefined)} />
      )}
    </>
  );
}
