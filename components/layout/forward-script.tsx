import type { ReactNode } from 'react';
import { inlineCall } from '@/lib/browser/inline-script';
import { resolvePath, type RouteTable } from '@/lib/routing/redirects';
import { getRouteTable } from '@/lib/routing/routes';

function forward(resolve: typeof resolvePath, table: RouteTable): void {
  let stored: string | undefined;
  try {
    stored = /(?:^|; )lang=([\w-]+)/.exec(document.cookie)?.[1];
    stored = localStorage.getItem('lang') ?? stored;
  } catch {
    // Storage is denied: the cookie or the default language decides.
  }
  const resolution = resolve(location.pathname, stored, table);
  if (resolution.kind !== 'redirect') return;
  // A guest who is being forwarded should not glimpse an error.
  document.documentElement.dataset.forwarding = '';
  location.replace(resolution.path + location.search + location.hash);
}

/** Does on a static host what the middleware does on a server. */
export function ForwardScript(): ReactNode {
  return <script dangerouslySetInnerHTML={{ __html: inlineCall(forward, resolvePath, getRouteTable()) }} />;
}
