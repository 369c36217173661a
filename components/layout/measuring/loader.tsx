'use client';

import { useEffect, type ReactNode } from 'react';
import type { Consent } from './consent';
import type { ServiceIds } from './trackers';

/** `ids` are the services that need no consent. The button lets a guest change their answer. */
export function MeasuringLoader({ ids, consent }: { ids: ServiceIds; consent?: Consent }): ReactNode {
  useEffect(() => {
    // An ad blocker may refuse these, and the site then works without.
    import('./trackers').then(({ startTracking }) => startTracking(ids)).catch(() => undefined);
    if (consent) import('./consent').then(({ askForConsent }) => askForConsent(consent)).catch(() => undefined);
  }, [ids, consent]);

  return (
    consent && (
      <li className="js-only">
        <button type="button" onClick={() => void import('./consent').then(({ askAgain }) => askAgain())}>
          {consent.settings}
        </button>
      </li>
    )
  );
}
