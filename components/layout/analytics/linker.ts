import { closestToTarget } from '@/lib/browser/closest';
import { LINKER_PARAMETER } from './page-view';

/** Google accepts the parameter for about two minutes after its tag has made it. */
const RENEW_EVERY_MS = 30_000;

/**
 * Adds Google's cross-domain parameter to links to the booking engine. The tag never sees those links, which contain the
 * guest's search: `request` asks it to decorate a bare link. A click cannot wait for the answer, so that is fetched ahead.
 * Returns the function that receives the answer.
 */
export function startLinker(
  engineOrigin: string,
  request: () => void,
  signal: AbortSignal,
): (value: string | null) => void {
  let current: string | null = null;

  const timer = setInterval(request, RENEW_EVERY_MS);
  signal.addEventListener('abort', () => clearInterval(timer));
  // Timers stop while a phone shows another app.
  addEventListener('focus', request, { signal });

  function renewBeforeBooking(event: Event): void {
    if (closestToTarget(event, '[data-booking]')) request();
  }
  for (const type of ['pointerover', 'pointerdown', 'focusin']) addEventListener(type, renewBeforeBooking, { signal });

  function decorate(event: Event): void {
    const link = closestToTarget<HTMLAnchorElement>(event, 'a[data-booking]');
    if (!current || link?.origin !== engineOrigin) return;
    const plain = link.href;
    link.search += `${link.search ? '&' : ''}${new URLSearchParams({ [LINKER_PARAMETER]: current })}`;
    const decorated = link.href;
    // Once the browser has followed the link, the visitor's id is removed from it,
    // so that it cannot be copied, or used after consent is withdrawn.
    setTimeout(() => {
      if (link.href === decorated) link.href = plain;
    });
  }
  for (const type of ['click', 'auxclick']) addEventListener(type, decorate, { signal });

  return (value) => (current = value);
}
