import * as z from 'zod';
import { id, listOf, photo, price, richText, rule, switchable, localizedText, waitsForTranslation } from '../fields';
import { defineContentType } from '../content-type';
import { MEALS } from '../meals';

const dish = z.strictObject({
  id,
  name: localizedText,
  description: localizedText,
  category: z.enum(MEALS),
  price,
  photo,
  waitsForTranslation,
});

export type Dish = z.infer<typeof dish>;

export const menuContent = defineContentType({
  name: 'menu',
  file: 'menu.json',
  schema: switchable({
    photo: photo.optional().describe('The picture beside the meal times, which are in venues.json.'),
    notes: z.array(z.strictObject({ id, title: localizedText, text: richText, waitsForTranslation })).default([]),
    notesPhoto: photo.optional(),
    dishes: listOf(dish).min(1, rule('notEmptyWhenEnabled')),
  }),
  pages: { menu: { path: 'service_details', inFooter: true } },
  copy: ['menu.label', 'menu.text', 'menu.intro.title', 'menu.intro.text'],
});
