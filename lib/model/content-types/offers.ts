import * as z from 'zod';
import {
  album,
  count,
  isoDate,
  meta,
  orderedEntry,
  price,
  reference,
  addRuleIssue,
  richText,
  rule,
  slugFields,
  text,
  localizedText,
} from '../fields';
import { defineContentType, type Content, type EntryOf } from '../content-type';
import { createDiagnostic } from '../diagnostics';
import { bookingContent } from './booking';

const DAY_MS = 86_400_000;

const inOrder = ({ from, until }: { from?: string; until?: string }): boolean => !from || !until || from <= until;
const ORDER = { path: ['until'], error: rule('period') };

const schema = orderedEntry({
  name: localizedText,
  summary: localizedText.describe('A line for the list and the home page.'),
  description: richText.describe('For its page.'),
  included: z.array(localizedText).default([]).describe('What the price includes, a line each.'),
  fromPrice: price.optional(),
  per: z.enum(['night', 'stay', 'person']).default('night').describe('What the price is for.'),
  adults: count
    .max(99)
    .default(2)
    .describe('How many adults the price assumes. A search for the offer starts with them.'),
  shown: z
    .strictObject({ from: isoDate.optional(), until: isoDate.optional() })
    .refine(inOrder, ORDER)
    .prefault({})
    .describe('The first and last day on which the site shows it, in the hotel’s time zone.'),
  stay: z
    .strictObject({ from: isoDate, until: isoDate })
    .refine(inOrder, ORDER)
    .optional()
    .describe('The first day of arrival and the last day of departure. Leave it out for any time.'),
  minimumNights: count.max(99).optional(),
  rooms: z.array(reference('room')).default([]).describe('The room types that it is for. Leave it empty for all.'),
  promoCode: text
    .max(64)
    .regex(/^\P{C}*$/u, rule('promoCode'))
    .optional()
    .describe('The offer’s promotion code in the booking engine.'),
  terms: richText.optional().describe('The small print.'),
  album: album('offers/{id}'),
  meta,
  ...slugFields,
}).superRefine(({ shown, stay, minimumNights: nights = 1 }, context) => {
  if (!stay || !inOrder(stay)) return;
  const nightsFrom = (day: string): number => (Date.parse(stay.until) - Date.parse(day)) / DAY_MS;
  if (nightsFrom(stay.from) < nights) addRuleIssue(context, ['stay', 'until'], 'stayTooShort', { nights });
  else if (shown.from && nightsFrom(shown.from) < nights) addRuleIssue(context, ['shown', 'from'], 'shownTooLate');
});

const OFFERS_PER_PAGE = 12;

/** In a paginated list, offers that have ended come last, so that hiding them leaves no gaps on the first pages. */
export function listOffers(content: Content): (z.infer<typeof schema> & { id: string })[] {
  const offers = content.list(offerContent);
  const ended = ({ shown, stay }: z.infer<typeof schema>): number =>
    Number([shown.until, stay?.until].some((day) => day && day < content.today));
  return offers.length > OFFERS_PER_PAGE ? [...offers].sort((a, b) => ended(a) - ended(b)) : offers;
}

/** A file's name is the last segment of the offer's standard URL. */
export const offerContent = defineContentType({
  name: 'offer',
  file: 'offers/{id}.json',
  schema,
  pages: {
    offers: { path: 'offers', inFooter: true, paged: { size: OFFERS_PER_PAGE, list: listOffers } },
    offer: { path: 'offers/{id}', parent: 'offers' },
  },
  copy: ['offers.title', 'offers.text'],
  warn: ({ stay }, content, at) =>
    stay && content.find(bookingContent)?.closed?.some(({ from, to }) => from <= stay.from && stay.until <= to)
      ? [createDiagnostic('offerWhileClosed', at('stay'))]
      : [],
});

export type Offer = EntryOf<typeof offerContent>;
