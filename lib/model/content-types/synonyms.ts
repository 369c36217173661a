import * as z from 'zod';
import { defineContentType } from '../content-type';
import { addRuleIssue, plainLocalizedText, switchable } from '../fields';

/** Besides commas of any script, people separate words with semicolons or lines. */
export function splitWordList(list: string): string[] {
  return list
    .split(/[,;،؛、，；\n]/)
    .map((word) => word.trim())
    .filter(Boolean);
}

const group = plainLocalizedText.superRefine((lists, context) => {
  for (const [language, list] of Object.entries(lists)) {
    if (splitWordList(list).length === 1) addRuleIssue(context, [language], 'synonyms');
  }
});

export const synonymsContent = defineContentType({
  name: 'synonyms',
  file: 'synonyms.json',
  schema: switchable({
    groups: z
      .array(group.meta({ field: 'plainLocalizedText' }))
      .max(200)
      .default([])
      .describe('Words that find each other in the search, with commas between them: { "en": "Embers, steakhouse" }.'),
  }),
});
