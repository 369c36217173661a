import { z } from 'zod';
import { dayOfYear, photo, switchable, words } from '../fields';
import { defineKind, type DataOf } from '../kind';
import { film } from './site';

/** The home page in summer. A picture or text that is omitted here falls back to winter's, but the film does not. */
export const summerKind = defineKind({
  name: 'summer',
  file: 'summer.json',
  schema: switchable({
    from: dayOfYear.describe('The first day of summer in every year, such as "06-01".'),
    until: dayOfYear.describe('The last day of summer.'),
    hero: photo.optional(),
    heroPortrait: photo.optional(),
    film: film.optional(),
    label: words.optional().describe('The line above the large title.'),
    title: words.optional(),
    intro: z.strictObject({ title: words.optional(), first: words.optional(), second: words.optional() }).prefault({}),
    closing: z
      .strictObject({ label: words.optional(), first: words, second: words.optional(), photo: photo.optional() })
      .optional(),
  }),
});

export type Summer = DataOf<typeof summerKind>;
