import * as z from 'zod';
import { contentObject, language } from '../fields';
import { defineContentType } from '../content-type';

/** Only the translation commands use this file. It has no form in the editor, and is never published. */
export const translationsContent = defineContentType({
  name: 'translations',
  file: 'translations.json',
  schema: contentObject({
    source: language.describe('The language that the texts were translated from.'),
    texts: z
      .record(
        language,
        z.record(
          z.string(),
          z
            .string()
            .regex(/^[\da-f]{8} [\da-f]{8}$/)
            .describe('Two fingerprints that "npm run translations:export" wrote. Delete a line that is damaged.'),
        ),
      )
      .describe('The fingerprints of each source text and its translation, from when they last matched.'),
  }),
});
