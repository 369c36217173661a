import type { Locale } from '@/i18n/locales';
import { getHotel } from '@/lib/source/content';

/** The hotel's address in lines, with the country named in the reader's language. */
export function addressLines(locale: Locale): string[] {
  const { street, district, postalCode, town, country } = getHotel().address;
  return [
    street,
    ...(district ? [district] : []),
    `${postalCode ? `${postalCode} ` : ''}${town}, ${new Intl.DisplayNames(locale, { type: 'region' }).of(country)}`,
  ];
}
