import * as z from 'zod';
import { contentObject } from '../fields';
import { defineContentType } from '../content-type';

/** Only the launch check reads this file. */
export const confirmedContent = defineContentType({
  name: 'confirmed',
  file: 'confirmed.json',
  schema: contentObject({
    startedBlank: z
      .boolean()
      .default(false)
      .describe('The site did not start from the sample, so short texts that match it are not reported.'),
    texts: z
      .record(z.string(), z.string())
      .default({})
      .describe('Sample texts that are true of this hotel. "npm run check:launch -- --confirm" writes them.'),
  }),
});
