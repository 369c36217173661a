import type { Locale } from '@/i18n/locales';
import { isSampleAddress } from '@/lib/model/addresses';
import { pageHref } from './routes';

/** Where a link to another site leads: a sample address gives way to the local notice. */
export function outsideHref(locale: Locale, url: string): string {
  return isSampleAddress(url) ? pageHref(locale, 'linkNotice') : url;
}
