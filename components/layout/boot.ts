import { inlineCall } from '@/lib/browser/inline-script';
import { LANGUAGE_COOKIE } from '@/lib/browser/storage';

/** The scroll offsets, in px, past which the back-to-top button shows and the header turns solid. */
const THRESHOLDS = { backToTop: 20, solidHeader: 100 };

/** What cannot wait for the framework, which takes seconds to arrive on a weak line. */
function boot(thresholds: typeof THRESHOLDS, cookie: typeof LANGUAGE_COOKIE): void {
  const root = document.documentElement;
  root.classList.add('js');

  // See styles/base.css. An anchor or a restored scroll position needs the page's true heights.
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  root.toggleAttribute('data-loading', !location.hash && visit?.type === 'navigate');
  for (const type of ['load', 'scroll']) addEventListener(type, () => root.removeAttribute('data-loading'));

  // See prefetch-rules.tsx.
  const { connection } = navigator as { connection?: { saveData?: boolean } };
  root.toggleAttribute('data-saving', Boolean(connection?.saveData));

  // Should the framework fail to arrive, the page goes back to how it works without scripts.
  addEventListener(
    'error',
    ({ target }) => {
      const ours = target instanceof HTMLScriptElement && target.src.startsWith(`${location.origin}/_next/`);
      if (ours && !('ready' in root.dataset)) root.classList.remove('js');
    },
    true,
  );

  // Chrome reports an error wherever it leaves out the fade between pages: on a file, or after a turn of the phone.
  addEventListener('pageswap', ({ activation, viewTransition }) => {
    if (/\.\w+$/.test(new URL(activation?.entry.url ?? location.href).pathname)) viewTransition?.skipTransition();
  });
  addEventListener('unhandledrejection', (event) => {
    if (event.reason instanceof DOMException && event.reason.message.startsWith('Transition was'))
      event.preventDefault();
  });

  addEventListener('scroll', () => {
    root.toggleAttribute('data-explored', true);
    root.toggleAttribute('data-scrolled', scrollY > thresholds.backToTop);
    root.toggleAttribute('data-solid-header', scrollY > thresholds.solidHeader);
  });

  for (const type of ['click', 'auxclick']) {
    addEventListener(type, ({ target }) => {
      const link = target instanceof Element ? target.closest<HTMLAnchorElement>('a[data-language]') : null;
      if (!link) return;
      link.search = location.search;
      link.hash = location.hash;
      try {
        document.cookie = `${cookie.name}=${link.hreflang};path=/;max-age=${cookie.days * 86400};samesite=lax`;
        localStorage.setItem('lang', link.hreflang);
      } catch {
        // Storage is denied or full: the language still changes.
      }
    });
  }

  try {
    // next-themes would turn any stored text into a class name.
    if (!/^(true|false)$/.test(localStorage.getItem('darkMode') ?? 'true')) localStorage.removeItem('darkMode');
  } catch {
    // Storage is denied, so it holds nothing to mend.
  }
}

export const bootScript = (): string => inlineCall(boot, THRESHOLDS, LANGUAGE_COOKIE);
