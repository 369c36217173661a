/** What a hotel can measure. Its reports know these names: never rename one. */
export type SiteEvent = 'search' | 'booking_handoff' | 'message_sent' | 'call' | 'chat';

export const SITE_EVENT = 'site-event';

/** Tells whoever measures, if anyone does. An event is its name alone, so it cannot hold personal data. */
export function reportEvent(name: SiteEvent): void {
  dispatchEvent(new CustomEvent(SITE_EVENT, { detail: name }));
}
