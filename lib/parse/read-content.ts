import type { Album, PhotoEntry } from '@/lib/model/fields';
import type { Content, Kind } from '@/lib/model/kind';
import { KINDS } from '@/lib/model/kinds';
import { hotelKind } from '@/lib/model/kinds/hotel';
import { DEFAULT_LANGUAGES, languages as languageList } from '@/lib/model/kinds/site';
import { photoKey, picturesIn, picturesOf } from '@/lib/model/photo-names';
import { SITE_FILE, type Snapshot } from '@/lib/model/snapshot';
import { valueAt } from '@/lib/model/values';
import { readEntries, type Entry } from './entries';
import type { Field } from './json-schema';
import { parseJson } from './json-source';

/** A snapshot's content, with all that was read on the way to it. */
export interface ReadContent extends Content {
  snapshot: Snapshot;
  entries: Entry[];
  /** The pictures' paths below content/photos, by `photoKey`. */
  pictures: Map<string, string>;
  /** Whether the first language stands in for a missing translation. */
  fallsBack: boolean;
  /** What any entry says of a picture. */
  describe(src: string): PhotoEntry | undefined;
}

export function albumFolder({ id, written }: Entry, { path, value, folder }: Field & { field: 'album' }): string {
  const own = valueAt(value, ['folder']);
  const itemId = path.length > 1 ? valueAt(written, [...path.slice(0, -1), 'id']) : id;
  return typeof own === 'string' ? own.trim() : folder.replace('{id}', String(itemId));
}

/** Takes deleted pictures off each album's list, and puts those that were dropped into its folder on it. */
function completeAlbums(entry: Entry, pictures: Map<string, string>): void {
  for (const field of entry.fields) {
    const album = field.field === 'album' && (valueAt(entry.data, field.path) as Album | undefined);
    if (!album) continue;
    const listed = new Set([...album.photos.map(({ src }) => src), ...(album.leftOut ?? [])].map(photoKey));
    const dropped = picturesIn(pictures, albumFolder(entry, field)).filter((src) => !listed.has(photoKey(src)));
    album.photos = [
      ...album.photos.filter(({ src }) => pictures.has(photoKey(src))),
      ...dropped.map((src) => ({ src })),
    ];
  }
}

function listOf(entries: Entry[], kind: Kind): { id: string }[] {
  const rank = (data: unknown): number => Number(valueAt(data, ['order']) ?? Number.MAX_SAFE_INTEGER);
  return entries
    .filter((entry) => entry.kind === kind && entry.data)
    .map(({ id, data }) => ({ id, ...(data as object) }))
    .sort((a, b) => kind.sort?.(a, b) || rank(a) - rank(b) || a.id.localeCompare(b.id, 'en', { numeric: true }));
}

/** Reads a snapshot in the present format. */
export function readContent(snapshot: Snapshot, bookingUrl?: string, now = new Date()): ReadContent {
  const site = parseJson(SITE_FILE, snapshot.texts.get(SITE_FILE) ?? '').value;
  const languages = languageList.safeParse(valueAt(site, ['languages'])).data ?? DEFAULT_LANGUAGES;
  const all = KINDS.flatMap((kind) => readEntries(snapshot, kind, languages));
  const entries = all.filter(({ kind }) => !kind.partOf || all.some((other) => other.kind.name === kind.partOf));
  const pictures = picturesOf(snapshot.files);
  for (const entry of entries) completeAlbums(entry, pictures);

  const lists = new Map(KINDS.map((kind) => [kind, listOf(entries, kind)]));
  const list = <Data>(kind: Kind<Data>): (Data & { id: string })[] => lists.get(kind as Kind) as never;
  const described = entries
    .flatMap(({ fields, data }) => fields.filter(({ field }) => data && field === 'photo'))
    .map(({ value }) => value as PhotoEntry)
    .filter(({ alt, focus }) => alt ?? focus);
  return {
    snapshot,
    entries,
    pictures,
    bookingUrl,
    // Swedish writes a date as YYYY-MM-DD.
    today: now.toLocaleDateString('sv', { timeZone: list(hotelKind)[0]?.timeZone ?? 'UTC' }),
    textsOf: (name) => entries.flatMap(({ kind, texts }) => (kind.name === name ? [...texts.values()] : [])),
    languages: languages as Content['languages'],
    fallsBack: valueAt(site, ['missingTranslations']) === 'use-default',
    list,
    find: (kind) => list(kind)[0],
    describe: (src) => described.find((photo) => photoKey(photo.src) === photoKey(src)),
  };
}
