// The saved entries of a collection, including those that are switched off or have errors.
import type { Album } from '@/lib/model/fields';
import { picturesIn } from '@/lib/model/photo-names';
import { valueAt } from '@/lib/model/values';
import { findControl, getForm } from '../forms/controls';
import { collectionLabel } from '../app/menu';
import type { Collection } from './collections';
import { getTitle } from './draft';
import { listIds, readEntry, type EntryName } from './entry-files';
import { getLanguages, type Site } from './site';
import type { FormValue } from './values';

export interface ListedEntry extends EntryName {
  /** Empty if the entry's files cannot be read. */
  value: FormValue;
  /** In the hotel's first language. */
  title: string;
}

const cache = new WeakMap<Site, Map<Collection, ListedEntry[]>>();

export function getEntryTitle({ collection, id }: EntryName, value: unknown, site: Site): string {
  return collection.many ? (getTitle(value, getLanguages(site)) ?? id) : collectionLabel(collection.name);
}

/** The order of the site: the newest post first, and otherwise by the place that staff have given. */
function compare(a: ListedEntry, b: ListedEntry): number {
  const date = ({ value }: ListedEntry): string => String(value.date ?? '');
  const place = ({ value }: ListedEntry): number => Number(value.order ?? Number.MAX_SAFE_INTEGER);
  return date(b).localeCompare(date(a)) || place(a) - place(b) || a.id.localeCompare(b.id, 'en', { numeric: true });
}

export function listEntries(site: Site, collection: Collection): ListedEntry[] {
  const lists = cache.get(site) ?? new Map<Collection, ListedEntry[]>();
  cache.set(site, lists);
  function read(id: string): ListedEntry {
    const { value = {} } = readEntry(site, { collection, id }, getLanguages(site));
    return { collection, id, value, title: getEntryTitle({ collection, id }, value, site) };
  }
  const entries = lists.get(collection) ?? (collection.many ? listIds(site, collection) : ['']).map(read).sort(compare);
  lists.set(collection, entries);
  return entries;
}

/** The photo that stands for an entry in a list. */
export function findCoverPhoto({ collection, id, value }: ListedEntry, site: Site): string | undefined {
  const paths = [['photo'], ['banner'], ['album', 'photos', 0]];
  const named = paths.map((path) => valueAt(value, [...path, 'src'])).find(Boolean);
  const album = findControl(getForm(collection), value, ['album']);
  if (named || album?.type !== 'album') return named as string | undefined;
  const folder = (value.album as Album | undefined)?.folder ?? album.folder.replace('{id}', id);
  return picturesIn(site.inspection.content.pictures, String(folder))[0];
}
