/** The analytics events. Hotels' reports use these names: never rename one. */
export type SiteEvent = 'search' | 'booking_handoff' | 'message_sent' | 'call' | 'chat';

export const SITE_EVENT = 'site-event';

/** Reports an event to the analytics services, if there are any. It is only a name, so it cannot contain personal data. */
export function reportEvent(name: SiteEvent): void {
  dispatchEvent(new CustomEvent(SITE_EVENT, { detail: name }));
}
