import type { Album, PhotoEntry } from '@/lib/model/fields';
import type { Content, ContentType } from '@/lib/model/content-type';
import { CONTENT_TYPES } from '@/lib/model/content-types';
import { hotelContent } from '@/lib/model/content-types/hotel';
import {
  DEFAULT_LANGUAGES,
  draftLanguages,
  languages as languageList,
  siteContent,
} from '@/lib/model/content-types/site';
import { photoKey, picturesIn, listPictures } from '@/lib/model/photo-names';
import { SITE_FILE, type Snapshot } from '@/lib/model/snapshot';
import { valueAt } from '@/lib/model/values';
import { isSwitchedOff, readEntries, type Entry } from './entries';
import type { Field } from './json-schema';
import { parseJson } from './json-source';
import { findDependants, dropReferences, type Dependant } from './references';

/**
 * An entry that is kept off the site. `day` is the first day of a scheduled entry, or the last day of one that has
 * ended. An entry with `needs` is off only because the entries that it references are.
 */
export type WithheldEntry = { entry: Entry } & (
  { reason: 'off' | 'sample'; needs?: Dependant['needs'] } | { reason: 'waiting' | 'ended'; day: string }
);

/** A hotel's content, with the snapshot and the entries that it was read from. */
export interface ReadContent extends Content {
  snapshot: Snapshot;
  entries: Entry[];
  /** The entries that are off the site. They may be invalid, because they are not checked. */
  withheld: WithheldEntry[];
  /** The pictures' paths below content/photos, by `photoKey`. */
  pictures: Map<string, string>;
  /** Whether the first language is the fallback for a missing translation. */
  fallsBack: boolean;
  /** The alt text and focus that any entry gives a picture. */
  describe(src: string): PhotoEntry | undefined;
}

export function albumFolder({ id, written }: Entry, { path, value, folder }: Field & { field: 'album' }): string {
  const own = valueAt(value, ['folder']);
  const itemId = path.length > 1 ? valueAt(written, [...path.slice(0, -1), 'id']) : id;
  return typeof own === 'string' ? own.trim() : folder.replace('{id}', String(itemId));
}

/** Removes deleted pictures from each album's list, and adds the unlisted pictures of its folder. */
function completeAlbums(entry: Entry, pictures: Map<string, string>): void {
  for (const field of entry.fields) {
    const album = field.field === 'album' && (valueAt(entry.data, field.path) as Album | undefined);
    if (!album) continue;
    const listed = new Set([...album.photos.map(({ src }) => src), ...(album.leftOut ?? [])].map(photoKey));
    const unlisted = picturesIn(pictures, albumFolder(entry, field)).filter((src) => !listed.has(photoKey(src)));
    const kept = album.photos.filter(({ src }) => pictures.has(photoKey(src)));
    const added = unlisted.map((src) => ({ src }));
    // A room's floor plan has its own place on the page. It joins the album only if that would otherwise be empty.
    const plan = valueAt(entry.data, ['floorPlan']) as PhotoEntry | undefined;
    const photos = [...kept, ...added.filter(({ src }) => !plan || photoKey(src) !== photoKey(plan.src))];
    album.photos = photos.length > 0 ? photos : added;
  }
}

function listSorted(entries: Entry[], contentType: ContentType): { id: string }[] {
  const rank = (data: unknown): number => Number(valueAt(data, ['order']) ?? Number.MAX_SAFE_INTEGER);
  return entries
    .filter((entry) => entry.contentType === contentType && entry.data)
    .map(({ id, data }) => ({ id, ...(data as object) }))
    .sort((a, b) => contentType.sort?.(a, b) || rank(a) - rank(b) || a.id.localeCompare(b.id, 'en', { numeric: true }));
}

/** Whether site.json exists and every entry matches its schema, which pages rely on. */
export function isComplete(content: ReadContent): boolean {
  return content.find(siteContent) !== undefined && content.entries.every(({ data }) => data);
}

/** Builds the lookup functions of a content from its entries. */
export function withEntries(entries: Entry[]): Pick<ReadContent, 'entries' | 'list' | 'find' | 'textsOf' | 'describe'> {
  const lists = new Map(CONTENT_TYPES.map((contentType) => [contentType, listSorted(entries, contentType)]));
  const list = <Data>(contentType: ContentType<Data>): (Data & { id: string })[] =>
    lists.get(contentType as ContentType) as never;
  const described = entries
    .flatMap(({ fields, data }) => fields.filter(({ field }) => data && field === 'photo'))
    .map(({ value }) => value as PhotoEntry)
    .filter(({ alt, focus }) => alt ?? focus);
  return {
    entries,
    list,
    find: (contentType) => list(contentType)[0],
    textsOf: (name) =>
      entries.flatMap(({ contentType, texts }) => (contentType.name === name ? [...texts.values()] : [])),
    describe: (src) => described.find((photo) => photoKey(photo.src) === photoKey(src)),
  };
}

/** Reads a snapshot in the current format. */
export function readContent(snapshot: Snapshot, bookingUrl?: string, now = new Date()): ReadContent {
  const site = parseJson(SITE_FILE, snapshot.texts.get(SITE_FILE) ?? '').value;
  const languages = languageList.safeParse(valueAt(site, ['languages'])).data ?? DEFAULT_LANGUAGES;
  const drafts = draftLanguages.safeParse(valueAt(site, ['draftLanguages'])).data ?? [];
  const all = CONTENT_TYPES.flatMap((contentType) => readEntries(snapshot, contentType, languages));
  const enabled = all.filter((entry) => !isSwitchedOff(entry));
  const hasParent = ({ contentType }: Entry): boolean =>
    !contentType.partOf || enabled.some((other) => other.contentType.name === contentType.partOf);
  const wanted = enabled.filter(hasParent);
  const switchedOff = all.filter((entry) => !wanted.includes(entry));
  const withheld = [...switchedOff.map((entry) => ({ entry })), ...findDependants(wanted, switchedOff)];
  const withheldEntries = withheld.map(({ entry }) => entry);
  const entries = wanted.filter((entry) => !withheldEntries.includes(entry));
  const pictures = listPictures(snapshot.files);
  for (const entry of entries) {
    dropReferences(entry, withheldEntries);
    completeAlbums(entry, pictures);
  }

  const lookups = withEntries(entries);
  return {
    ...lookups,
    snapshot,
    withheld: withheld.map((one) => ({ ...one, reason: 'off' })),
    pictures,
    bookingUrl,
    // Swedish writes a date as YYYY-MM-DD.
    today: now.toLocaleDateString('sv', { timeZone: lookups.find(hotelContent)?.timeZone ?? 'UTC' }),
    languages: languages as Content['languages'],
    draftLanguages: [...new Set(drafts)].filter((language) => !languages.includes(language)),
    fallsBack: valueAt(site, ['missingTranslations']) === 'use-default',
  };
}
