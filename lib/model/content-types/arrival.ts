import * as z from 'zod';
import { count, id, listOf, photo, price, richText, switchable, localizedText, waitsForTranslation } from '../fields';
import { defineContentType, type Content } from '../content-type';

const topic = z.strictObject({ id, name: localizedText, text: richText, waitsForTranslation });

const way = topic.extend({
  from: localizedText.optional().describe('Where the distance and the time are counted from, such as the airport.'),
  kilometres: z.number().positive().optional(),
  minutes: count.optional(),
});

const policy = topic.extend({
  short: localizedText
    .optional()
    .describe('A summary for the room pages. Add one only to policies that matter when booking.'),
});

function hasSections(content: Content): boolean {
  const { ways = [], transfer, driving = [], policies = [] } = content.find(arrivalContent) ?? {};
  return Boolean(transfer) || [...ways, ...driving, ...policies].length > 0;
}

export const arrivalContent = defineContentType({
  name: 'arrival',
  file: 'arrival.json',
  schema: switchable({
    lead: localizedText.optional().describe('A sentence that opens the page.'),
    ways: listOf(way).default([]).describe('The ways to reach the hotel. The contact page shows them too.'),
    transfer: z
      .strictObject({
        title: localizedText,
        text: richText,
        prices: z.array(z.strictObject({ name: localizedText, note: localizedText.optional(), price })).default([]),
        photo: photo.optional(),
      })
      .optional()
      .describe('The hotel’s transfer service, shown with a button that opens the contact form.'),
    driving: listOf(topic).default([]).describe('For those who come by car: parking, winter tyres.'),
    policies: listOf(policy).default([]).describe('Check-in, children, pets, payment, cancellation, or any other.'),
  }),
  pages: { arrival: { path: 'arrival', when: hasSections, inFooter: true } },
});
