import { onHydrated } from '@/lib/browser/hydration';
import { isWithin, type Period } from '@/lib/format/days';

const CHECK_INTERVAL_MS = 60_000;
const DAY_MS = 86_400_000;

function getUtcDay(daysFromNow: number): string {
  return new Date(Date.now() + daysFromNow * DAY_MS).toISOString().slice(0, 10);
}

/** Shows and hides the elements that on-days.ts has marked, by the day at the hotel. It runs before the first paint. */
export function updateDatedElements(timeZone: string): void {
  function includesToday(periodsJson: string): boolean {
    const periods: Period[] = JSON.parse(periodsJson);
    const includes = (day: string): boolean => periods.some((period) => isWithin(day, period));
    // A time zone takes a phone long to load, and matters only where a period starts or ends within a day from now.
    const answers = new Set([-1, 0, 1].map((days) => includes(getUtcDay(days))));
    // Swedish writes dates as YYYY-MM-DD. `hotelTime` gives the same day, but would add its code to every page's HTML.
    return answers.size === 1 ? answers.has(true) : includes(new Date().toLocaleDateString('sv', { timeZone }));
  }

  function update(): void {
    for (const element of document.querySelectorAll<HTMLElement>('[data-show-on], [data-hide-on]')) {
      const { showOn, hideOn } = element.dataset;
      if (showOn) element.hidden = !includesToday(showOn);
      if (hideOn) element.hidden = includesToday(hideOn);
    }
  }

  // Elements are updated as they are parsed, so that none is painted and then removed.
  const parserObserver = new MutationObserver(update);
  parserObserver.observe(document, { childList: true, subtree: true });
  addEventListener('DOMContentLoaded', () => {
    parserObserver.disconnect();
    update();
  });
  // React renders the page afresh if a browser extension has changed the HTML.
  onHydrated(update);
  setInterval(update, CHECK_INTERVAL_MS);
  // Timers stop while a phone sleeps or the page is in the back/forward cache.
  document.addEventListener('visibilitychange', update);
}
