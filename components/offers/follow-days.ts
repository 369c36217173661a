import type { includesDay } from '@/lib/offers/days';

/** Lets offers appear and end on the hotel's day, with no new build. */
export function followDays(timeZone: string, includes: typeof includesDay): void {
  const apply = (): void => {
    const dated = document.querySelectorAll<HTMLElement>('[data-days]');
    // Swedish writes a date as YYYY-MM-DD.
    const today = dated.length ? new Date().toLocaleDateString('sv', { timeZone }) : '';
    dated.forEach((element) => {
      element.hidden = includes(JSON.parse(element.dataset.days ?? '[]'), today) === 'outside' in element.dataset;
    });
  };
  // As the page is parsed, so that nothing is painted and then taken away.
  const parsing = new MutationObserver(apply);
  parsing.observe(document, { childList: true, subtree: true });
  addEventListener('DOMContentLoaded', () => {
    parsing.disconnect();
    apply();
  });
  document.addEventListener('visibilitychange', apply);
  setInterval(apply, 60_000);
}
