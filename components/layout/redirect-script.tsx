'use client';

import type { ReactNode } from 'react';
import type { RouteTable } from '@/lib/routing/redirects';
import source from './redirect-script.entry?inline';

export interface RedirectScriptOptions {
  routes: RouteTable;
  hasAnalytics: boolean;
}

/** Inlines redirect-script.entry.ts. Like `EarlyScript`, it is a client component so that the script is sent once. */
export function RedirectScript(options: RedirectScriptOptions): ReactNode {
  return (
    <script
      data-options={JSON.stringify(options)}
      dangerouslySetInnerHTML={{ __html: typeof window === 'undefined' ? source : '' }}
      suppressHydrationWarning
    />
  );
}
