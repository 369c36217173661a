import type { SiteEvent } from '@/lib/browser/site-events';
import type { ServiceId } from '@/lib/hotel/analytics';
import type { PageView, ServiceIds } from './protocol';

type Queue = (...values: unknown[]) => void;
type Track = (event: SiteEvent) => void;

const globals = window as unknown as { dataLayer: unknown[]; ym: Queue; plausible: Queue };

/** A function that queues its calls in its own property `key`, where the provider's script finds them once it loads. */
function createQueue(key: string): Queue {
  const calls: unknown[][] = [];
  const enqueue: Queue = (...values) => calls.push(values);
  return Object.assign(enqueue, { [key]: calls });
}

const gtag: Queue = function () {
  // eslint-disable-next-line prefer-rest-params -- Google's script accepts only an `arguments` object as a command.
  globals.dataLayer.push(arguments);
};

/** Loads each provider's tag and reports the page view. Returns the function that reports an event to all of them. */
export function startTags(ids: ServiceIds, { url, referrer, title }: PageView, onTagLoad: () => void): Track {
  const googlePage = { page_location: url, page_referrer: referrer, page_title: title };

  function load(src: string): void {
    document.head.append(Object.assign(document.createElement('script'), { src, async: true, onload: onTagLoad }));
  }

  if (ids.googleAnalytics || ids.tagManager) {
    globals.dataLayer = [];
    // The banner asks for statistics, and for nothing that serves advertising.
    gtag('consent', 'default', {
      analytics_storage: 'granted',
      ad_storage: 'denied',
      ad_user_data: 'denied',
      ad_personalization: 'denied',
    });
    gtag('set', { ...googlePage, allow_google_signals: false, allow_ad_personalization_signals: false });
  }

  const starters: Record<ServiceId, (id: string) => Track> = {
    googleAnalytics(id) {
      gtag('js', new Date());
      gtag('config', id);
      load(`https://www.googletagmanager.com/gtag/js?id=${id}`);
      return (event) => gtag('event', event);
    },
    tagManager(id) {
      globals.dataLayer.push({ ...googlePage, page_path: new URL(url).pathname });
      globals.dataLayer.push({ event: 'gtm.js', 'gtm.start': Date.now() });
      load(`https://www.googletagmanager.com/gtm.js?id=${id}`);
      return (event) => globals.dataLayer.push({ event });
    },
    metrica(id) {
      globals.ym = Object.assign(createQueue('a'), { l: Date.now() });
      // `ssr` is required when the script's URL has the id. `defer` leaves the page view to the call below.
      globals.ym(Number(id), 'init', { ssr: true, defer: true, accurateTrackBounce: true, url, referrer });
      globals.ym(Number(id), 'hit', url, { referer: referrer, title });
      load(`https://mc.yandex.ru/metrika/tag.js?id=${id}`);
      return (event) => globals.ym(Number(id), 'reachGoal', event);
    },
    plausible(id) {
      globals.plausible = Object.assign(createQueue('q'), { o: { autoCapturePageviews: false } });
      globals.plausible('pageview', { url });
      load(`https://plausible.io/js/${id}.js`);
      return (event) => globals.plausible(event, { url });
    },
  };

  const trackers = Object.entries(ids).map(([service, id]) => starters[service as ServiceId](id));
  return (event) => trackers.forEach((track) => track(event));
}
