import { addDays, isWithin, type Period } from '@/lib/format/days';
import { overlap, shownDays } from '@/lib/hotel/offer-days';
import { getReportDays } from '@/lib/hotel/snow-days';
import { isBlockWithheld } from '@/lib/model/blocks';
import type { Content, ContentType } from '@/lib/model/content-type';
import { announcementContent } from '@/lib/model/content-types/announcement';
import { postContent, type PostComment } from '@/lib/model/content-types/blog';
import { licencesContent, validLicences } from '@/lib/model/content-types/licences';
import { offerContent } from '@/lib/model/content-types/offers';
import { ratesContent } from '@/lib/model/content-types/rates';
import { roomContent } from '@/lib/model/content-types/rooms';
import { snowContent } from '@/lib/model/content-types/snow';
import { summerContent } from '@/lib/model/content-types/summer';
import { listAt } from '@/lib/model/values';
import type { Entry } from '@/lib/parse/entries';
import { listWaitingItems } from '@/lib/parse/waiting-items';
import { listFields, toJsonSchema } from '@/lib/parse/json-schema';
import { withEntries, type ReadContent, type WithheldEntry } from '@/lib/parse/read-content';

function isOfType<Data>(entry: Entry, contentType: ContentType<Data>): entry is Entry & { data: Data } {
  return entry.contentType === contentType;
}

/** A yearly period that consists only of 29 February can be eight years away. */
const LONGEST_WAIT = 8 * 366;

/** The first day, from today on, that is in a yearly period. */
function nextDayWithin(period: Period, today: string): string | undefined {
  for (let days = 0; days <= LONGEST_WAIT; days++) {
    if (isWithin(addDays(today, days), period)) return addDays(today, days);
  }
  return undefined;
}

/** The first and last day on which an entry is public. Other content types are always public. */
function getPublicDays(entry: Entry, content: Content): Period {
  if (isOfType(entry, postContent)) return { from: entry.data.date };
  // An offer that has ended keeps its page, because guests still follow old links to it.
  if (isOfType(entry, offerContent)) return { from: entry.data.shown.from };
  if (isOfType(entry, summerContent)) {
    return entry.data.guestsCanSwitch ? {} : { from: nextDayWithin(entry.data, content.today) };
  }
  if (isOfType(entry, announcementContent)) {
    const offer = content.list(offerContent).find(({ id }) => id === entry.data.offer);
    return overlap(entry.data, offer ? shownDays(offer) : {});
  }
  return isOfType(entry, snowContent) ? getReportDays(entry.data) : {};
}

function withhold(entry: Entry, content: Content): WithheldEntry | undefined {
  if (isOfType(entry, snowContent) && entry.data.sample) return { entry, reason: 'sample' };
  const { from, until } = getPublicDays(entry, content);
  // If an announcement's dates do not overlap its offer's, `until` is before `from`.
  if (until && (until < content.today || (from && until < from))) return { entry, reason: 'ended', day: until };
  if (from && from > addDays(content.today, 1)) return { entry, reason: 'waiting', day: from };
  return undefined;
}

/** The comments dated up to a day. A reply is left out if the comment that it answers is. */
function commentsUntil(day: string, comments: PostComment[]): PostComment[] {
  const shown: PostComment[] = [];
  for (const comment of comments) {
    if (comment.date <= day && (!comment.replyTo || shown.some(({ id }) => id === comment.replyTo)))
      shown.push(comment);
  }
  return shown;
}

function withValues(entry: Entry, values: object): Entry {
  const data = { ...(entry.data as object), ...values };
  return { ...entry, data, written: data, fields: listFields(toJsonSchema(entry.contentType.schema), data) };
}

function withoutWaitingItems(entry: Entry, content: Content): Entry {
  const waitingItems = listWaitingItems(entry, content.languages);
  if (waitingItems.length === 0) return entry;
  const data = structuredClone(entry.data) as object;
  // In reverse, so that removing an item does not shift those that are still to be removed.
  for (const { path } of waitingItems.reverse()) listAt(data, path.slice(0, -1)).splice(Number(path.at(-1)), 1);
  return withValues(entry, data);
}

function withoutWithheldBlocks(entry: Entry, hasSummer: boolean): Entry {
  const blocks = listAt(entry.data, ['blocks']);
  const shown = blocks.filter((block) => !isBlockWithheld(block, hasSummer));
  return shown.length < blocks.length ? withValues(entry, { blocks: shown }) : entry;
}

/** For the editor's preview, which shows everything else that is not published yet. */
export function withoutHiddenBlocks(content: ReadContent): ReadContent {
  return { ...content, ...withEntries(content.entries.map((entry) => withoutWithheldBlocks(entry, true))) };
}

/**
 * An entry without its expired licences, its comments of a future date, its items that wait for a translation, or the
 * rates of rooms that are switched off.
 */
function publicPartOf(entry: Entry, content: Content): Entry {
  if (isOfType(entry, ratesContent)) {
    const isPublic = (room: string): boolean => content.list(roomContent).some(({ id }) => id === room);
    const rooms = Object.entries(entry.data.rooms).filter(([id]) => isPublic(id));
    return withValues(entry, { rooms: Object.fromEntries(rooms) });
  }
  if (entry.contentType === licencesContent) return withValues(entry, { licences: validLicences(content) });
  if (!isOfType(entry, postContent)) return withoutWaitingItems(entry, content);
  const { date, comments } = entry.data;
  // Tomorrow's post appears with the comments of its first day.
  const shown = commentsUntil(date > content.today ? date : content.today, comments);
  return shown.length < comments.length ? withValues(entry, { comments: shown }) : entry;
}

/**
 * The part of a hotel's content that is public today or tomorrow. The site is given nothing else, so no page or file
 * can leak the rest. Tomorrow is included so that browsers can show an entry from the hotel's midnight, at whatever
 * hour the daily build runs.
 */
export function publishedContent(content: ReadContent): ReadContent {
  const withheld = content.entries.flatMap((entry) => withhold(entry, content) ?? []);
  const published = content.entries.filter((entry) => !withheld.some((other) => other.entry === entry));
  const hasSummer = published.some((entry) => isOfType(entry, summerContent));
  const entries = published.map((entry) => withoutWithheldBlocks(publicPartOf(entry, content), hasSummer));
  return { ...content, ...withEntries(entries), withheld: [...content.withheld, ...withheld] };
}
