// The early script describes the page's state on <html>, where style sheets can select it.
import { isHydrated } from '@/lib/browser/hydration';

/** The scroll offsets, in px, past which the back-to-top button shows and the header turns solid. */
const BACK_TO_TOP_OFFSET = 20;
const SOLID_HEADER_OFFSET = 100;

const root = document.documentElement;

/** Sets the `js` class. If one of Next's scripts fails to load, the page falls back to how it works without scripts. */
export function markScripting(): void {
  root.classList.add('js');
  addEventListener(
    'error',
    ({ target }) => {
      const isNextScript = target instanceof HTMLScriptElement && target.src.startsWith(`${location.origin}/_next/`);
      if (isNextScript && !isHydrated()) root.classList.remove('js');
    },
    true,
  );
}

export function markVisitor(): void {
  // prefetch-rules.tsx prefetches nothing for a guest who saves data.
  const { connection } = navigator as { connection?: { saveData?: boolean } };
  root.toggleAttribute('data-saving', Boolean(connection?.saveData));
  // The contact form reserves room for the details of a requested stay.
  root.toggleAttribute('data-stay-request', new URLSearchParams(location.search).get('request') === 'stay');
}

export function markScrolling(): void {
  addEventListener('scroll', () => {
    root.toggleAttribute('data-explored', true);
    root.toggleAttribute('data-scrolled', scrollY > BACK_TO_TOP_OFFSET);
    root.toggleAttribute('data-solid-header', scrollY > SOLID_HEADER_OFFSET);
  });
}
