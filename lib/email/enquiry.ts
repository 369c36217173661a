import type { Locale } from '@/i18n/locales';
import { pageHref } from '@/lib/routing/routes';
import { OFFER_TOPIC_PREFIX } from './prefill';

/** A question that the site's search did not answer. */
export const QUESTION_TOPIC = 'question';

export function tableTopic(venueId: string): string {
  return `table-${venueId}`;
}

export const offerTopic = (offerId: string): string => OFFER_TOPIC_PREFIX + offerId;
export const pageTopic = (pageId: string): string => `page-${pageId}`;

/** Links to the contact form with the topic as its subject. components/contact/prefill.tsx has the topics' labels. */
export function enquiryHref(locale: Locale, topic: string): string {
  return `${pageHref(locale, 'contact')}?about=${topic}#form`;
}
