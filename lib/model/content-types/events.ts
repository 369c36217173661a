import * as z from 'zod';
import { count, listOf, namedItem, picturedItem, addRuleIssue, switchable } from '../fields';
import { defineContentType } from '../content-type';

const hall = z
  .strictObject({
    capacity: count.describe('The most people that the hall holds.'),
    area: z.number().positive().optional().describe('In square metres.'),
    height: z.number().positive().optional().describe('Of the ceiling, in metres.'),
    layouts: listOf(namedItem.extend({ seats: count })).default([]),
  })
  .superRefine(({ capacity, layouts }, context) => {
    layouts.forEach(({ seats }, index) => {
      if (seats > capacity) addRuleIssue(context, ['layouts', index, 'seats'], 'seats', { seats, capacity });
    });
  });

export const eventsContent = defineContentType({
  name: 'events',
  file: 'events.json',
  schema: switchable({ kinds: listOf(picturedItem).min(1), hall: hall.optional() }),
  pages: { events: { path: 'events', inFooter: true } },
  copy: ['events.intro.lead', 'events.intro.text', 'events.hall.text', 'events.quote.text'],
});
