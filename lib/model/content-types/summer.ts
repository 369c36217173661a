import { z } from 'zod';
import { dayOfYear, photo, switchable, localizedText } from '../fields';
import { defineContentType, type DataOf } from '../content-type';
import { film } from './site';

/** The home page in summer. A picture or text that is omitted here falls back to winter's, but the film does not. */
export const summerContent = defineContentType({
  name: 'summer',
  file: 'summer.json',
  schema: switchable({
    from: dayOfYear.describe('The first day of summer in every year, such as "06-01".'),
    until: dayOfYear.describe('The last day of summer.'),
    hero: photo.optional(),
    heroPortrait: photo.optional(),
    film: film.optional(),
    label: localizedText.optional().describe('The line above the large title.'),
    title: localizedText.optional(),
    intro: z
      .strictObject({
        title: localizedText.optional(),
        first: localizedText.optional(),
        second: localizedText.optional(),
      })
      .prefault({}),
    closing: z
      .strictObject({
        label: localizedText.optional(),
        first: localizedText,
        second: localizedText.optional(),
        photo: photo.optional(),
      })
      .optional(),
  }),
});

export type Summer = DataOf<typeof summerContent>;
