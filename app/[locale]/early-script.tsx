'use client';

import type { ReactNode } from 'react';
import source from './early-script.entry?inline';

/**
 * Inlines early-script.entry.ts. A server component would send the script twice: as HTML and in React's payload. The
 * browser has already run it when this hydrates, so the `window` check lets the client bundle omit it.
 */
export function EarlyScript({ languages, timeZone }: { languages: readonly string[]; timeZone: string }): ReactNode {
  return (
    <script
      data-languages={languages.join(' ')}
      data-time-zone={timeZone}
      dangerouslySetInnerHTML={{ __html: typeof window === 'undefined' ? source : '' }}
      suppressHydrationWarning
    />
  );
}
