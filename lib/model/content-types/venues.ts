import * as z from 'zod';
import {
  album,
  clockTime,
  dayOfYear,
  listOf,
  namedItem,
  richText,
  rule,
  switchable,
  localizedText,
  waitsForTranslation,
} from '../fields';
import { defineContentType, type Content, type PageDefinition } from '../content-type';
import { MEALS } from '../meals';

const hours = z
  .strictObject({ from: clockTime, to: clockTime })
  .describe('Hours may run past midnight, such as 21:00 to 02:00. The same time twice means around the clock.');

const season = z.strictObject({ from: dayOfYear, to: dayOfYear });

const venue = namedItem
  .extend({
    type: localizedText.describe('A few words above the name, such as "Lobby bar".'),
    description: richText,
    subInfo: localizedText.describe('A practical line below the description.'),
    category: z.enum(['restaurant', 'bar']),
    aLaCarte: z
      .boolean()
      .default(false)
      .describe('Whether guests must reserve a table. If so, the venue links to the contact form.'),
    hours: hours.optional(),
    meals: z
      .partialRecord(z.enum(MEALS), hours)
      .optional()
      .describe('Use it instead of "hours" for the main restaurant. The menu page shows these too.'),
    seasons: z
      .array(season)
      .optional()
      .describe('When this venue is open, in every year. They replace the file’s "season".'),
    album: album('dining/{id}'),
    waitsForTranslation,
  })
  .refine((entry) => !(entry.hours && entry.meals), rule('hoursOrMeals'));

/** HH:MM in the hotel's time zone. If `to` is not after `from`, it is on the next day. */
export type Hours = z.infer<typeof hours>;
/** The first and last day, as MM-DD. A season may span the new year. */
export type Season = z.infer<typeof season>;
export type Venue = z.infer<typeof venue>;

export function listVenues(content: Content, category: Venue['category']): Venue[] {
  return content.find(venuesContent)?.venues.filter((entry) => entry.category === category) ?? [];
}

function venueListPage(path: string, category: Venue['category']): PageDefinition {
  const list = (content: Content): Venue[] => listVenues(content, category);
  return { path, when: (content) => list(content).length, paged: { size: 8, list } };
}

export const venuesContent = defineContentType({
  name: 'venues',
  file: 'venues.json',
  schema: switchable({
    season: season
      .optional()
      .describe('The first and last day of the venues that have no "seasons" of their own. Leave it out for all year.'),
    venues: listOf(venue),
  }),
  pages: { restaurants: venueListPage('restaurants', 'restaurant'), bars: venueListPage('bars', 'bar') },
  copy: ['dining.restaurant.label', 'dining.restaurant.lead', 'dining.bar.label', 'dining.bar.lead'],
});
