import { regionalTag, type Locale } from '@/i18n/locales';

/** "−6 °C", with a real minus sign. */
export function formatTemperature(locale: Locale, degrees: number): string {
  return `${new Intl.NumberFormat(regionalTag(locale)).format(degrees).replace('-', '−')}\u00a0°C`;
}
