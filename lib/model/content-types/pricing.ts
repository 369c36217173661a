import * as z from 'zod';
import { listOf, namedItem, photo, price, richText, rule, switchable, waitsForTranslation } from '../fields';
import { defineContentType } from '../content-type';
import { ratesContent } from './rates';

const plan = namedItem.extend({
  text: richText,
  price,
  per: z.enum(['day', 'night', 'stay', 'person']).describe('What the price is for.'),
  features: z.array(namedItem).default([]),
  photo: photo.optional(),
  waitsForTranslation,
});

export const pricingContent = defineContentType({
  name: 'pricing',
  file: 'pricing.json',
  schema: switchable({ plans: listOf(plan).min(1, rule('notEmptyWhenEnabled')) }),
  pages: { pricing: { path: 'pricing', inFooter: true, alsoShows: ratesContent } },
  copy: ['pricing.text'],
});
