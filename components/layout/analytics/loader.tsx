'use client';

import { useEffect, type ReactNode } from 'react';
import type { AnalyticsSetup } from './start-analytics';
import { CONSENT_PENDING } from './consent-pending';

/** Starts the analytics after hydration. The button lets a guest change their answer. */
export function AnalyticsLoader({ setup }: { setup: AnalyticsSetup }): ReactNode {
  useEffect(() => {
    const root = document.documentElement;
    if (setup.withConsent) root.setAttribute(CONSENT_PENDING, '');
    // An ad blocker may block these scripts. The site then works without analytics.
    import('./start-analytics')
      .then(({ startAnalytics }) => startAnalytics(setup))
      .catch(() => root.removeAttribute(CONSENT_PENDING));
  }, [setup]);

  return (
    setup.withConsent && (
      <li className="js-only">
        <button type="button" onClick={() => void import('./consent').then(({ askAgain }) => askAgain())}>
          {setup.withConsent.banner.settings}
        </button>
      </li>
    )
  );
}
