import type { Consent } from './consent';
import { openFrame, type AnalyticsFrame, type FrameSetup } from './frame';
import { reportLinkClick } from './link-events';
import { clearProviderStorage } from './provider-storage';

export interface AnalyticsSetup {
  /** The services that need no consent. */
  cookieless?: FrameSetup;
  /** The services that wait for consent, and the banner that asks for it. */
  withConsent?: { frame: FrameSetup; banner: Consent };
}

/**
 * Runs `start` now and whenever the page returns from the back/forward cache, and aborts its signal when the guest
 * leaves. A cached page thus has no running tag, and a restored one counts as a new view.
 */
function whileShown(start: (signal: AbortSignal) => void): void {
  function run(): void {
    const shown = new AbortController();
    addEventListener('pagehide', () => shown.abort(), { once: true });
    start(shown.signal);
  }
  run();
  addEventListener('pageshow', ({ persisted }) => {
    if (persisted) run();
  });
}

async function runWithConsent(setup: FrameSetup, banner: Consent): Promise<void> {
  const { watchConsent } = await import('./consent');
  whileShown((signal) => {
    let frame: AnalyticsFrame | undefined;
    signal.addEventListener('abort', () => frame?.close());
    watchConsent(banner, signal, (accepted, justAnswered) => {
      if (accepted) {
        frame ??= openFrame(setup);
      } else if (frame || justAnswered) {
        frame?.revoke();
        frame = undefined;
        clearProviderStorage();
      }
    });
  });
}

let started = false;

export async function startAnalytics({ cookieless, withConsent }: AnalyticsSetup): Promise<void> {
  // In development, React runs an effect twice.
  if (started) return;
  started = true;
  addEventListener('click', reportLinkClick);
  addEventListener('auxclick', reportLinkClick);
  if (cookieless) whileShown((signal) => signal.addEventListener('abort', openFrame(cookieless).close));
  if (withConsent) await runWithConsent(withConsent.frame, withConsent.banner);
}
