import type { Locale } from '@/i18n/locales';
import { getHotel } from '@/lib/source/content';

/** The hotel's address in lines, with the country named in the reader's language. */
export function addressLines(locale: Locale): string[] {
  const { street, district, postalCode, town, country } = getHotel().address;
  const city = postalCode ? `${postalCode} ${town}` : town;
  const lastLine = `${city}, ${new Intl.DisplayNames(locale, { type: 'region' }).of(country)}`;
  return district ? [street, district, lastLine] : [street, lastLine];
}
