import type { Locale } from '@/i18n/locales';

/** The two pages that code in the browser links to. It cannot import the content types, which would bundle Zod. */
export const CONTACT_PATH = 'contact';
export const FIND_ROOM_PATH = 'find_room';

export function localePath(locale: Locale, path: string): string {
  return path ? `/${locale}/${path}` : `/${locale}`;
}

export const contactHref = (locale: Locale): string => localePath(locale, CONTACT_PATH);
export const findRoomHref = (locale: Locale): string => localePath(locale, FIND_ROOM_PATH);

/** URLs under `.example` are reserved for samples and never resolve. */
export function isSampleUrl(url: string): boolean {
  return new URL(url).hostname.endsWith('.example');
}

/** Recognises the sample's messenger accounts. They must not be linked, because a stranger could register them. */
export function isSampleChat(account = ''): boolean {
  return /^\+90[\s(]*000|_example$/.test(account);
}
