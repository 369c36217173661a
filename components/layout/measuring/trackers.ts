import { SITE_EVENT, reportEvent, type SiteEvent } from '@/lib/browser/site-events';
import type { ServiceId } from '@/lib/hotel/measuring';

export type ServiceIds = Partial<Record<ServiceId, string>>;

type Queue = ((...values: unknown[]) => void) & Record<string, unknown>;
type Send = (event: SiteEvent) => void;

const page = window as unknown as { dataLayer?: unknown[]; ym?: Queue; plausible?: Queue };
const CAMPAIGN = /^(utm_\w+|gclid|gbraid|wbraid|dclid|yclid|ysclid|fbclid|msclkid)$/;
const GRANTED = Object.fromEntries(
  ['analytics_storage', 'ad_storage', 'ad_user_data', 'ad_personalization'].map((name) => [name, 'granted']),
);

/** An address of this site holds the guest's dates and children's ages. A service gets only the campaign. */
function cleaned(address: string): string {
  if (!address) return '';
  const { origin, pathname, searchParams } = new URL(address);
  const query = new URLSearchParams([...searchParams].filter(([name]) => CAMPAIGN.test(name))).toString();
  return origin + pathname + (query && `?${query}`);
}

function load(src: string): void {
  document.head.append(Object.assign(document.createElement('script'), { src, async: true }));
}

/** Holds calls under the key in which the service's script looks for them. */
function queue(key: string): Queue {
  const calls: unknown[][] = [];
  return Object.assign((...values: unknown[]) => void calls.push(values), { [key]: calls });
}

const gtag: (...values: unknown[]) => void = function () {
  // eslint-disable-next-line prefer-rest-params -- Google's script knows a command by this very object.
  (page.dataLayer ??= []).push(arguments);
};

function startGoogle(): void {
  gtag('consent', 'default', GRANTED);
  gtag('set', { page_location: cleaned(location.href), page_referrer: cleaned(document.referrer) });
}

const STARTERS: Record<ServiceId, (id: string) => Send> = {
  googleAnalytics(id) {
    startGoogle();
    gtag('js', new Date());
    gtag('config', id);
    load(`https://www.googletagmanager.com/gtag/js?id=${id}`);
    return (event) => gtag('event', event);
  },
  tagManager(id) {
    startGoogle();
    page.dataLayer?.push({ event: 'gtm.js', 'gtm.start': Date.now() });
    load(`https://www.googletagmanager.com/gtm.js?id=${id}`);
    return (event) => page.dataLayer?.push({ event });
  },
  metrica(id) {
    page.ym = Object.assign(queue('a'), { l: Date.now() });
    page.ym(Number(id), 'init', { defer: true, url: cleaned(location.href), referrer: cleaned(document.referrer) });
    page.ym(Number(id), 'hit', cleaned(location.href), { referer: cleaned(document.referrer) });
    load(`https://mc.yandex.ru/metrika/tag.js?id=${id}`);
    return (event) => page.ym?.(Number(id), 'reachGoal', event);
  },
  plausible(id) {
    page.plausible = Object.assign(queue('q'), { o: { autoCapturePageviews: false } });
    const send = (event: string): void => page.plausible?.(event, { url: cleaned(location.href) });
    send('pageview');
    load(`https://plausible.io/js/${id}.js`);
    return send;
  },
};

const started = new Map<string, Send>();

addEventListener(SITE_EVENT, (event) => started.forEach((send) => send((event as CustomEvent<SiteEvent>).detail)));
addEventListener('click', ({ target, defaultPrevented }) => {
  const link = !defaultPrevented && target instanceof Element ? target.closest('a') : null;
  if (link?.matches('[href^="tel:"]')) reportEvent('call');
  if (link?.matches('[href^="https://wa.me/"], [href^="https://t.me/"]')) reportEvent('chat');
  if (link?.matches('[data-booking][target=_blank]')) reportEvent('booking_handoff');
});

export function startTracking(ids: ServiceIds): void {
  for (const [key, id] of Object.entries(ids)) if (!started.has(key)) started.set(key, STARTERS[key as ServiceId](id));
}
