// The editor's URLs. They are in the hash, so that any static host can serve a deep link.
import type { FieldPath } from '@/lib/model/diagnostics';

import { getSetup } from '../setup';

export const TODAY_HREF = '#/';
export const MENU_HREF = '#/content';
export const SEARCH_HREF = '#/search';
export const HISTORY_HREF = '#/history';
export const TO_DO_HREF = '#/to-do';
export const MORE_HREF = '#/more';

const PLAIN_SCREENS = ['content', 'search', 'to-do', 'more'] as const;

export interface EntryRoute {
  screen: 'entry';
  collectionName: string;
  /** Empty for a collection with a single entry, and undefined for a new entry. */
  id?: string;
  fieldPath?: FieldPath;
}

export type Route =
  | { screen: 'today' | 'unknown' | (typeof PLAIN_SCREENS)[number] }
  | { screen: 'list'; collectionName: string }
  | { screen: 'history'; collectionName?: string }
  | EntryRoute;

/** Separates an entry from the path of one of its fields. No id can be this. */
const FIELD_MARK = '~';

function toHref(segments: FieldPath): string {
  return `#/${segments.map(encodeURIComponent).join('/')}`;
}

export function listHref(collectionName: string): string {
  return toHref(['list', collectionName]);
}

/** A collection with a single entry needs no id. With a field path, the form opens at that field. */
export function entryHref(collectionName: string, id?: string, fieldPath: FieldPath = []): string {
  const entry = id ? [collectionName, id] : [collectionName];
  const field = fieldPath.length > 0 ? [FIELD_MARK, ...fieldPath] : [];
  return toHref(['edit', ...entry, ...field]);
}

export function historyHref(collectionName: string): string {
  return toHref(['history', collectionName]);
}

export function newEntryHref(collectionName: string): string {
  return toHref(['new', collectionName]);
}

function parseEntryRoute(collectionName: string, segments: string[]): EntryRoute {
  const id = segments[0] === FIELD_MARK ? '' : (segments[0] ?? '');
  const mark = segments.indexOf(FIELD_MARK);
  const keys = mark < 0 ? undefined : segments.slice(mark + 1);
  const fieldPath = keys?.map((key) => (/^(0|[1-9]\d*)$/.test(key) ? Number(key) : key));
  return { screen: 'entry', collectionName, id, fieldPath };
}

function decodeSegments(path: string): string[] | undefined {
  try {
    return path.split('/').filter(Boolean).map(decodeURIComponent);
  } catch {
    return undefined;
  }
}

/** Reads the part of a URL that follows the "#". */
export function parseRoute(path: string): Route {
  const segments = decodeSegments(path);
  if (!segments) return { screen: 'unknown' };
  const [first, collectionName, ...rest] = segments;
  if (!first) return { screen: 'today' };
  if (!collectionName && first === 'history') return { screen: 'history' };
  if (!collectionName) return { screen: PLAIN_SCREENS.find((screen) => screen === first) ?? 'unknown' };

  const item = getSetup()
    .menu.flatMap(({ items }) => items)
    .find(({ name }) => name === collectionName);
  if (item && first === 'edit') {
    const route = parseEntryRoute(collectionName, rest);
    if (item.many === Boolean(route.id)) return route;
  }
  if (item?.many && (first === 'list' || first === 'history')) return { screen: first, collectionName };
  if (item?.many && first === 'new') return { screen: 'entry', collectionName };
  return { screen: 'unknown' };
}
