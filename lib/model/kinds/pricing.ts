import { z } from 'zod';
import { listOf, namedItem, photo, price, rule, switchable, words } from '../fields';
import { defineKind } from '../kind';

const plan = namedItem.extend({
  text: words,
  price,
  per: z.enum(['day', 'night', 'stay', 'person']).describe('What the price is for.'),
  features: z.array(namedItem).default([]),
  photo: photo.optional(),
});

export type Plan = z.infer<typeof plan>;

export const pricingKind = defineKind({
  name: 'pricing',
  file: 'pricing.json',
  schema: switchable({ plans: listOf(plan).min(1, rule('notEmptyWhenEnabled')) }),
  pages: { pricing: { path: 'pricing', inFooter: true } },
  copy: ['pricing.text'],
});
