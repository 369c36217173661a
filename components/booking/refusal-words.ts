import type { Locale } from '@/i18n/locales';
import { dayWithYear, periodInWords } from '@/lib/booking/day-words';
import type { Refusal } from '@/lib/booking/stay-rules';
import type { BookingWords } from './party-words';

/**
 * Why a day cannot be chosen, in a sentence. Dates include their year, since the calendar may show another year. The
 * messages under `offer` are for a sentence that follows the offer's name, and those under `errors` stand alone.
 */
export function refusalInWords(
  t: BookingWords,
  locale: Locale,
  refusal: Refusal,
  namespace: 'errors' | 'offer' = 'errors',
): string {
  switch (refusal.reason) {
    case 'past':
      return t('errors.checkin');
    case 'closed':
      return t('errors.closed', periodInWords(locale, refusal.from, refusal.to));
    case 'outsideOffer':
      return t(`${namespace}.outsideOffer`, periodInWords(locale, refusal.from, refusal.until));
    case 'offerEndsSoon':
      return t(`${namespace}.offerEndsSoon`, { nights: refusal.nights, until: dayWithYear(locale, refusal.until) });
    case 'tooShort':
      return t('errors.tooShort', { nights: refusal.nights });
    case 'closesSoon':
      return t('errors.closesSoon', { nights: refusal.nights, from: dayWithYear(locale, refusal.from) });
  }
}
