import * as z from 'zod';
import { contentObject, link as target, addRuleIssue, localizedText } from '../fields';
import { defineContentType } from '../content-type';

const label = localizedText.optional().describe('Replaces the name of what it leads to.');
const link = z.strictObject({ page: target, label });

const headerItem = z
  .strictObject({
    page: target.optional(),
    label,
    links: z.array(link).optional().describe('Use it instead of "page" for a drop-down, with "label" as its title.'),
  })
  .superRefine((item, context) => {
    if (Boolean(item.page) === Boolean(item.links?.length)) addRuleIssue(context, [], 'pageOrLinks');
    else if (!item.page && !item.label) addRuleIssue(context, ['label'], 'localizedText');
  });

export type NavigationLink = z.infer<typeof link>;
export type HeaderItem = z.infer<typeof headerItem>;

export const navigationContent = defineContentType({
  name: 'navigation',
  file: 'navigation.json',
  whenMissing: 'defaults',
  schema: contentObject({
    header: z.array(headerItem).optional().describe('The header’s links, in their order.'),
    footer: z.array(link).optional().describe('The links that the footer lists, in their order.'),
  }),
});
