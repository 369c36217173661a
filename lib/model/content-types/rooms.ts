import * as z from 'zod';
import { BOARDS, PRICE_UNITS } from '../rate-terms';
import {
  album,
  contentObject,
  count,
  listOf,
  meta,
  namedItem,
  orderedEntry,
  photo,
  price,
  reference,
  richText,
  slugFields,
  text,
  localizedText,
} from '../fields';
import { defineContentType, type EntryOf } from '../content-type';

export const BED_TYPES = ['double', 'single', 'bunk', 'sofa', 'extra'] as const;

const area = z.number().positive();
const amenity = reference('room-features', 'amenities');

/** A file's name is the last segment of the room's standard URL. */
export const roomContent = defineContentType({
  name: 'room',
  file: 'rooms/{id}.json',
  schema: orderedEntry({
    name: localizedText,
    summary: localizedText.describe('A line for the list.'),
    description: richText.describe('For its page.'),
    area: area.describe('In square metres.'),
    areaUpTo: area.optional().describe('For a type whose rooms differ in size.'),
    bedrooms: count,
    lounges: z.int().nonnegative().default(0),
    capacity: z
      .strictObject({ adults: count, children: z.int().nonnegative().default(0) })
      .optional()
      .describe('Leave it out to show "ask us".'),
    beds: z
      .partialRecord(z.enum(BED_TYPES), count)
      .optional()
      .describe('How many of each, such as { "double": 1, "sofa": 1 }.'),
    stepFree: z.boolean().optional().describe('A guest reaches the room and its bathroom without a step.'),
    view: reference('room-features', 'views').optional(),
    stars: z.int().min(1).max(5).optional(),
    fromPrice: price.optional().describe('The lowest price of a night, for a room that is not in rates.json.'),
    per: z.enum(PRICE_UNITS).optional().describe('What "fromPrice" is for.'),
    board: z.enum(BOARDS).optional().describe('What "fromPrice" includes.'),
    amenities: z.array(amenity).default([]),
    highlights: z.array(amenity).max(2).default([]).describe('Up to two amenities for the side list.'),
    engineCode: text.optional().describe('This room type’s code at the booking engine.'),
    floorPlan: photo.optional().describe('A drawing of the room, shown uncropped on its page.'),
    album: album('rooms/{id}'),
    meta,
    ...slugFields,
  }),
  pages: {
    rooms: {
      path: 'room',
      aliases: ['room_details'],
      paged: { size: 8, list: (content): object[] => content.list(roomContent) },
    },
    room: { path: 'room/{id}', parent: 'rooms' },
    findRoom: { path: 'find_room', inFooter: true },
  },
  copy: ['rooms.label', 'rooms.list.title', 'rooms.list.text', 'rooms.carousel.title'],
});

export type Room = EntryOf<typeof roomContent>;

/** The views and amenities that rooms reference by id. The comparison follows the order of the amenities. */
export const roomFeaturesContent = defineContentType({
  name: 'room-features',
  file: 'room-features.json',
  whenMissing: 'defaults',
  schema: contentObject({
    views: listOf(namedItem).default([]),
    amenities: listOf(
      namedItem.extend({
        countsAs: amenity.optional().describe('For the comparison: an amenity that this one includes.'),
      }),
    ).default([]),
  }),
});
