// The inline script of "/" and 404.html. It does on a static host what middleware.ts does on a server.
import { readStored, writeStored } from '@/lib/browser/storage';
import { resolvePath } from '@/lib/routing/redirects';
import type { RedirectScriptOptions } from './redirect-script';

function readLanguageCookie(): string | undefined {
  try {
    return /(?:^|; )lang=([\w-]+)/.exec(document.cookie)?.[1];
  } catch {
    // Cookies are blocked.
    return undefined;
  }
}

/** The next page's referrer will be this page, so its page view could not tell which site sent the guest. */
function rememberReferrer(): void {
  if (!document.referrer) return;
  const { origin, protocol, host } = new URL(document.referrer);
  if (origin !== location.origin) writeStored('referrer', `${protocol}//${host}/`);
}

const { routes, hasAnalytics }: RedirectScriptOptions = JSON.parse(document.currentScript?.dataset.options ?? '');
const resolution = resolvePath(location.pathname, readStored('lang') ?? readLanguageCookie(), routes);

if (resolution.kind === 'redirect') {
  if (hasAnalytics) rememberReferrer();
  // This hides the page, so that a guest who is redirected does not glimpse "404".
  document.documentElement.dataset.forwarding = '';
  location.replace(resolution.path + location.search + location.hash);
}
