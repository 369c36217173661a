import * as z from 'zod';
import { count, isoDate, rule } from './fields';

const inOrder = ({ from, to }: { from?: string; to?: string }): boolean => !from || !to || from <= to;
const IN_ORDER = { path: ['to'], error: rule('period') };

/** The fields of booking.json that say which stays the hotel accepts. */
export const stayRules = {
  closed: z
    .array(z.strictObject({ from: isoDate, to: isoDate }).refine(inOrder, IN_ORDER))
    .optional()
    .describe('When the hotel is closed: the first and the last night without guests.'),
  minimumStay: z
    .array(
      z
        .strictObject({ nights: count.max(365), from: isoDate.optional(), to: isoDate.optional() })
        .refine(inOrder, IN_ORDER),
    )
    .optional()
    .describe('The minimum number of nights. With "from" and "to", it applies to arrivals on those dates.'),
};
