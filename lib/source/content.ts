// The getters through which site code reads the current content source.
import type { Locale } from '@/i18n/locales';
import type { Kind } from '@/lib/model/kind';
import { hotelKind, type Hotel } from '@/lib/model/kinds/hotel';
import { roomKind, type Room } from '@/lib/model/kinds/rooms';
import { siteKind, type Site } from '@/lib/model/kinds/site';
import { themeKind, type Theme } from '@/lib/model/kinds/theme';
import { problem } from '@/lib/model/problems';
import type { ReadContent } from '@/lib/parse/read-content';
import { getContentSource, setContentSource, type SiteSettings } from './content-source';

/** Clears the cache, so that the next getter reads the files again. */
export function forgetContent(): void {
  setContentSource(undefined);
}

/** The content that is public today or tomorrow. Everything on the site is made from this. */
export function getContent(): ReadContent {
  return getContentSource().getContent();
}

/** Includes the entries that are scheduled or have expired. For commands only: a page would leak them. */
export function getAllContent(): ReadContent {
  return getContentSource().getAllContent();
}

export function getSiteSettings(): SiteSettings {
  return getContentSource().getSettings();
}

/** Creates a getter for a value that is computed from the content, and cached until the content changes. */
export function derived<T>(compute: (content: ReadContent) => T): () => T {
  const cache = new WeakMap<ReadContent, T>();
  return () => {
    const content = getContent();
    if (!cache.has(content)) cache.set(content, compute(content));
    return cache.get(content) as T;
  };
}

/** A content type's data, or undefined if the hotel has none or has switched it off. */
export function find<Data>(kind: Kind<Data>): Data | undefined {
  return getContent().find(kind);
}

/** Like `find`, but throws if there is no data. For code that only runs when there is, such as the type's own page. */
export function get<Data>(kind: Kind<Data>): Data {
  const data = find(kind);
  if (!data) throw getContentSource().createError([problem('missingFile', { file: `content/${kind.file}` })]);
  return data;
}

export function list<Data>(kind: Kind<Data>): (Data & { id: string })[] {
  return getContent().list(kind);
}

export const getHotel = (): Hotel => get(hotelKind);
export const getSite = (): Site => get(siteKind);
export const getTheme = (): Theme => get(themeKind);
export const getRooms = (): Room[] => list(roomKind);

/** The site's languages, starting with the default. */
export const getLanguages = (): [Locale, ...Locale[]] => getContent().languages;
