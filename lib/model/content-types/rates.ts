import * as z from 'zod';
import { defineContentType, type DataOf } from '../content-type';
import {
  addRuleIssue,
  count,
  id,
  isoDate,
  listOf,
  localizedText,
  namedItem,
  price,
  rule,
  switchable,
  weekdays,
  withMetadata,
} from '../fields';
import { BOARDS, PRICE_UNITS } from '../rate-terms';

const inOrder = ({ from, until }: { from?: string; until?: string }): boolean => !from || !until || from <= until;
const IN_ORDER = { path: ['until'], error: rule('period') };

/** For `superRefine`: the object must have one of two keys, and not both. */
function needsOneOf(...keys: [string, string]): (value: Record<string, unknown>, context: z.RefinementCtx) => void {
  return (value, context) => {
    if (keys.filter((key) => value[key] !== undefined).length !== 1) addRuleIssue(context, [], 'oneOfTwo', { keys });
  };
}

const age = z.int().min(0).max(17);
const percent = z.number().positive().max(100);

export const nightPeriod = z
  .strictObject({ from: isoDate.describe('The first night.'), until: isoDate.describe('The last night.') })
  .refine(inOrder, IN_ORDER);

const season = namedItem.extend({
  periods: z.array(nightPeriod).min(1),
  minimumNights: count.max(99).optional().describe('For guests who arrive in this season.'),
  arrivalDays: weekdays.optional().describe('The only weekdays on which guests can arrive in this season.'),
});

const pricesBySeason = z.record(id, price);

const roomRates = z.strictObject({
  prices: pricesBySeason.default({}).describe('The price of a night, by the id of its season.'),
  headCounts: z
    .record(z.string().regex(/^[1-9]\d?$/, rule('headCount')), pricesBySeason)
    .default({})
    .describe('With "per": "room": the room’s prices for other numbers of guests, such as { "3": { "high": 250 } }.'),
  soldOut: z.array(nightPeriod).default([]).describe('The nights on which no room of this type is left.'),
  fullPayers: count.max(99).default(2).describe('How many guests pay in full, or are covered by the room’s price.'),
  singleUse: price.optional().describe('Added to each night of a guest who is alone in the room.'),
  cleaning: price.optional().describe('The final cleaning, once for each stay.'),
});

const guestPrice = {
  price: price.optional().describe('For each night.'),
  percentOff: z.number().min(0).max(100).optional().describe('Taken off what a full payer pays.'),
};

const otherBoard = z
  .strictObject({
    board: z.enum(BOARDS),
    supplement: price.optional().describe('For each person and night.'),
    reduction: price.optional().describe('For each person and night.'),
  })
  .superRefine(needsOneOf('supplement', 'reduction'));

const extra = namedItem.extend({
  price,
  per: z.enum(['night', 'stay', 'personNight', 'person']).describe('A night and a stay count once for each room.'),
  charged: z.enum(['always', 'onRequest']).describe('What is always charged is part of every total.'),
});

const tax = z
  .strictObject({
    name: localizedText,
    perPersonNight: price.optional(),
    fromAge: age.optional().describe('Younger children do not pay the amount for each person.'),
    percent: percent.optional().describe('Of the lodging and the board.'),
    vatPercent: percent.optional().describe('The VAT in your prices, if the percentage is of the price without it.'),
    included: z.boolean().optional().describe('Your prices already include it.'),
    paidAtHotel: z.boolean().optional().describe('It is part of the total, and guests pay it at the hotel.'),
    from: isoDate.optional().describe('The first night on which it is due.'),
    until: isoDate.optional().describe('The last night on which it is due.'),
  })
  .refine(inOrder, IN_ORDER)
  .superRefine(needsOneOf('perPersonNight', 'percent'))
  .refine(({ included, paidAtHotel }) => !(included && paidAtHotel), { path: ['included'], error: rule('taxIncluded') })
  .refine(({ percent, fromAge }) => !(percent && fromAge), { path: ['fromAge'], error: rule('taxAge') });

/** The checks that compare one part with another are in lib/check/rates.ts. */
export const ratesContent = defineContentType({
  name: 'rates',
  file: 'rates.json',
  schema: switchable({
    rooms: withMetadata(
      z.record(id, roomRates).default({}),
      { field: 'rateGrid' },
      'By the name of the room’s file in rooms/.',
    ),
    seasons: listOf(season).min(1, rule('notEmptyWhenEnabled')),
    per: z.enum(PRICE_UNITS).describe('What a night’s price is for.'),
    board: z.enum(BOARDS).optional().describe('What the prices include.'),
    otherBoards: z.array(otherBoard).default([]).describe('The boards that a guest can choose instead.'),
    children: z
      .array(
        z
          .strictObject({ upTo: age.describe('The oldest age in this band.'), ...guestPrice })
          .superRefine(needsOneOf('price', 'percentOff')),
      )
      .default([])
      .describe('Age bands, youngest first. Each begins where the one before it ends.'),
    extraAdult: z
      .strictObject(guestPrice)
      .superRefine(needsOneOf('price', 'percentOff'))
      .optional()
      .describe('For each further guest who is in no age band.'),
    weekend: z
      .strictObject({ days: weekdays.min(1), percent: percent.optional(), supplement: price.optional() })
      .superRefine(needsOneOf('percent', 'supplement'))
      .optional()
      .describe('Raises the price of the nights that begin on these days.'),
    shortStay: z.strictObject({ upToNights: count.max(99), percent }).optional(),
    freeNights: z
      .strictObject({ stay: count.max(99), pay: count.max(99) })
      .refine(({ stay, pay }) => pay < stay, { path: ['pay'], error: rule('freeNights') })
      .optional()
      .describe('Such as 7 nights for the price of 6.'),
    extras: listOf(extra).default([]),
    taxes: z.array(tax).default([]),
  }),
});

export type Rates = DataOf<typeof ratesContent>;
export type Season = Rates['seasons'][number];
