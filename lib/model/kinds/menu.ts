import { z } from 'zod';
import { id, listOf, photo, price, rule, switchable, words } from '../fields';
import { defineKind } from '../kind';
import { MEALS } from '../meals';

const dish = z.strictObject({ id, name: words, description: words, category: z.enum(MEALS), price, photo });

export type Dish = z.infer<typeof dish>;

export const menuKind = defineKind({
  name: 'menu',
  file: 'menu.json',
  schema: switchable({
    photo: photo.optional().describe('The picture beside the meal times, which are in venues.json.'),
    notes: z.array(z.strictObject({ id, title: words, text: words })).default([]),
    notesPhoto: photo.optional(),
    dishes: listOf(dish).min(1, rule('notEmptyWhenEnabled')),
  }),
  pages: { menu: { path: 'service_details', inFooter: true } },
  copy: ['menu.label', 'menu.text', 'menu.intro.title', 'menu.intro.text'],
});
