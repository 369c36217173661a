import type { Locale } from '@/i18n/locales';

/** The two pages that code in the browser links to. It cannot read the declarations, which hold Zod. */
export const CONTACT_PATH = 'contact';
export const FIND_ROOM_PATH = 'find_room';

export function localePath(locale: Locale, path: string): string {
  return path ? `/${locale}/${path}` : `/${locale}`;
}

export const contactHref = (locale: Locale): string => localePath(locale, CONTACT_PATH);
export const findRoomHref = (locale: Locale): string => localePath(locale, FIND_ROOM_PATH);

/** Addresses under `.example` are reserved for samples and lead nowhere. */
export function isSampleAddress(url: string): boolean {
  return new URL(url).hostname.endsWith('.example');
}

/** Nobody has the sample's number, but somebody may one day take its name. */
export function isSampleChat(account = ''): boolean {
  return /^\+90[\s(]*000|_example$/.test(account);
}
