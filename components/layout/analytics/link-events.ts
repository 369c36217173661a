import { reportEvent, type SiteEvent } from '@/lib/browser/site-events';

const LINK_EVENTS: { selector: string; event: SiteEvent }[] = [
  { selector: 'a[href^="tel:"]', event: 'call' },
  { selector: 'a[href^="https://wa.me/"], a[href^="https://t.me/"]', event: 'chat' },
  { selector: 'a[data-booking][target=_blank]', event: 'booking_handoff' },
];
const RIGHT_BUTTON = 2;

/** Reports the kind of link that a guest follows, and never its URL, which may contain their message or search. */
export function reportLinkClick({ target, button, defaultPrevented }: MouseEvent): void {
  if (defaultPrevented || button === RIGHT_BUTTON || !(target instanceof Element)) return;
  for (const { selector, event } of LINK_EVENTS) {
    if (target.closest(selector)) reportEvent(event);
  }
}
