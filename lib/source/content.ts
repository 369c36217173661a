// The getters through which site code reads the current content source.
import type { Locale } from '@/i18n/locales';
import type { ContentType } from '@/lib/model/content-type';
import { hotelContent, type Hotel } from '@/lib/model/content-types/hotel';
import { roomContent, type Room } from '@/lib/model/content-types/rooms';
import { siteContent, type Site } from '@/lib/model/content-types/site';
import { themeContent, type Theme } from '@/lib/model/content-types/theme';
import { createDiagnostic } from '@/lib/model/diagnostics';
import type { ReadContent } from '@/lib/parse/read-content';
import { DESIGNS, type Design } from '@/lib/theme/designs';
import { memoizeByObject } from '@/lib/model/memoize';
import { getContentSource, setContentSource, type SiteSettings } from './content-source';

/** Clears the cache, so that the next getter reads the files again. */
export function clearContentCache(): void {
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
export function memoizeByContent<T>(compute: (content: ReadContent) => T): () => T {
  const getValue = memoizeByObject(compute);
  return () => getValue(getContent());
}

/** A content type's data, or undefined if the hotel has none or has switched it off. */
export function find<Data>(contentType: ContentType<Data>): Data | undefined {
  return getContent().find(contentType);
}

/** Like `find`, but throws if there is no data. For code that only runs when there is, such as the type's own page. */
export function get<Data>(contentType: ContentType<Data>): Data {
  const data = find(contentType);
  if (!data)
    throw getContentSource().createError([createDiagnostic('missingFile', { file: `content/${contentType.file}` })]);
  return data;
}

export function list<Data>(contentType: ContentType<Data>): (Data & { id: string })[] {
  return getContent().list(contentType);
}

export const getHotel = (): Hotel => get(hotelContent);
export const getSite = (): Site => get(siteContent);
export const getTheme = (): Theme => get(themeContent);
export const getDesign = (): Design => DESIGNS[getTheme().design];
export const getRooms = (): Room[] => list(roomContent);

/** The site's languages, starting with the default. */
export const getLanguages = (): [Locale, ...Locale[]] => getContent().languages;
