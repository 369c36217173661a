import { FRAME_PATH, type PageView } from '@/lib/analytics/protocol';
import { CAMPAIGN_PARAMETER } from '@/lib/booking/search-query';
import { readStored, writeStored } from '@/lib/browser/storage';

/** Google's cross-domain linker passes a visitor's id from one site to another in this parameter. */
export const LINKER_PARAMETER = '_gl';

/** The site that linked to "/", if that redirected the guest to this page. See redirect-script.entry.ts. */
const referrerBeforeRedirect = readStored('referrer');
writeStored('referrer', null);

function filteredQuery(keep: (name: string) => boolean): string {
  const kept = [...new URLSearchParams(location.search)].filter(([name]) => keep(name));
  const query = new URLSearchParams(kept).toString();
  return query && `?${query}`;
}

/** Another site's URL is cut to its origin, since a booking engine may put the guest's dates there. */
function cleanReferrer(): string {
  if (!document.referrer) return '';
  const { origin, protocol, host, pathname } = new URL(document.referrer);
  return `${protocol}//${host}${origin === location.origin ? pathname : '/'}`;
}

/** The site's URLs contain the guest's dates and children's ages. A provider gets only the campaign parameters. */
export function currentPageView(): PageView {
  return {
    url: location.origin + location.pathname + filteredQuery((name) => CAMPAIGN_PARAMETER.test(name)),
    referrer: referrerBeforeRedirect ?? cleanReferrer(),
    title: document.title,
  };
}

/** Tags read click ids and the linker's parameter from the URL of their own document. */
export function frameUrl(withLinker: boolean): string {
  const keep = (name: string): boolean => CAMPAIGN_PARAMETER.test(name) || (withLinker && name === LINKER_PARAMETER);
  return FRAME_PATH + filteredQuery(keep);
}
