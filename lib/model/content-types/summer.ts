import * as z from 'zod';
import { dayOfYear, photo, switchable, localizedText } from '../fields';
import { defineContentType, type DataOf } from '../content-type';
import { besideHero, film } from './site';

/** The days of summer, and the top of the home page on them. What is omitted falls back to winter's, except the film. */
export const summerContent = defineContentType({
  name: 'summer',
  file: 'summer.json',
  schema: switchable({
    from: dayOfYear.describe('The first day of summer in every year, such as "06-01".'),
    until: dayOfYear.describe('The last day of summer.'),
    guestsCanSwitch: z
      .boolean()
      .default(true)
      .describe('Guests can look at the other season. Without this, summer is published only from the day before.'),
    hero: photo.optional(),
    heroPortrait: photo.optional(),
    besideHero,
    film: film.optional(),
    label: localizedText.optional().describe('The line above the large title.'),
    title: localizedText.optional(),
  }),
});

export type Summer = DataOf<typeof summerContent>;
