import type { Locale } from '@/i18n/locales';
import { checkSnapshot } from '@/lib/check';
import type { Kind } from '@/lib/model/kind';
import { hotelKind, type Hotel } from '@/lib/model/kinds/hotel';
import { roomKind, type Room } from '@/lib/model/kinds/rooms';
import { siteKind, type Site } from '@/lib/model/kinds/site';
import { themeKind, type Theme } from '@/lib/model/kinds/theme';
import { readContent, type ReadContent } from '@/lib/parse/read-content';
import { ProblemError } from './errors';
import { inWords } from './in-words';
import { publishedContent } from './published-content';
import { readSnapshot } from './read-snapshot';
import { getSettings } from './settings';

/** Under `next dev` a reading is kept this long, which is less than the watcher waits before it refreshes a page. */
const LIVE_MS = 250;

interface Reading {
  settings: string;
  readAt: number;
  all: ReadContent;
  published: ReadContent;
}

let cached: Reading | undefined;

/** The next reader gets the files as they then are. */
export function forgetContent(): void {
  cached = undefined;
}

/** The hotel's content. A build has checked it; a live page throws its mistakes. */
function read(): Reading {
  const { CONTENT_DIR, MESSAGES_DIR, BOOKING_URL, SITE_DATE, NODE_ENV } = process.env;
  const settings = [CONTENT_DIR, MESSAGES_DIR, BOOKING_URL, SITE_DATE].join('\n');
  const isLive = NODE_ENV === 'development';
  if (cached?.settings === settings && !(isLive && performance.now() - cached.readAt > LIVE_MS)) return cached;

  const snapshot = readSnapshot();
  const { bookingUrl, date } = getSettings();
  const content = readContent(snapshot, bookingUrl);
  if (!content.find(siteKind) || content.entries.some(({ data }) => !data)) {
    throw new ProblemError(checkSnapshot(snapshot, { bookingUrl }).errors.map((error) => inWords(error)));
  }
  const all = { ...content, today: date ?? content.today };
  cached = { settings, readAt: performance.now(), all, published: publishedContent(all) };
  return cached;
}

/** What is public today or tomorrow. Everything on the site is made from this. */
export function getContent(): ReadContent {
  return read().published;
}

/** Also the entries that wait for their day or have ended. For commands only, never for a page. */
export function getAllContent(): ReadContent {
  return read().all;
}

/** Makes a function of the content that is worked out once for each reading. */
export function derived<T>(make: (content: ReadContent) => T): () => T {
  const made = new WeakMap<ReadContent, T>();
  return () => {
    const content = getContent();
    if (!made.has(content)) made.set(content, make(content));
    return made.get(content) as T;
  };
}

/** A kind's data, or undefined where the hotel does without it. */
export function find<Data>(kind: Kind<Data>): Data | undefined {
  return getContent().find(kind);
}

/** The same, where it must be there: on the kind's own page, say. */
export function get<Data>(kind: Kind<Data>): Data {
  const data = find(kind);
  if (!data) throw new ProblemError([inWords({ code: 'missingFile', file: `content/${kind.file}`, arguments: {} })]);
  return data;
}

export function list<Data>(kind: Kind<Data>): (Data & { id: string })[] {
  return getContent().list(kind);
}

export const getHotel = (): Hotel => get(hotelKind);
export const getSite = (): Site => get(siteKind);
export const getTheme = (): Theme => get(themeKind);
export const getRooms = (): Room[] => list(roomKind);

/** The default first. */
export const getLanguages = (): [Locale, ...Locale[]] => getContent().languages;
