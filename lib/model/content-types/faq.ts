import * as z from 'zod';
import {
  id,
  linkFields,
  listOf,
  namedItem,
  reference,
  richText,
  switchable,
  localizedText,
  waitsForTranslation,
} from '../fields';
import { defineContentType, type Content } from '../content-type';

const question = z.strictObject({
  id,
  group: reference('faq', 'groups').optional(),
  title: localizedText,
  text: richText,
  active: z.boolean().default(false).describe('Whether the answer is open at first.'),
  ...linkFields,
  onPricingPage: z.boolean().default(true).describe('Whether the pricing page shows it too.'),
  waitsForTranslation,
});

export type Question = z.infer<typeof question>;

/** The questions in the order of their groups. Those without a group come last. */
export function listQuestions(content: Content): Question[] {
  const { groups = [], questions = [] } = content.find(faqContent) ?? {};
  return [...groups.map(({ id }) => id), undefined].flatMap((id) => questions.filter(({ group }) => group === id));
}

const hasQuestions = (content: Content): boolean => listQuestions(content).length > 0;

export const faqContent = defineContentType({
  name: 'faq',
  file: 'faq.json',
  schema: switchable({
    groups: listOf(namedItem).default([]).describe('The headings of /faq, in their order.'),
    questions: listOf(question),
  }),
  pages: { faq: { path: 'faq', when: hasQuestions, inFooter: true, paged: { size: 30, list: listQuestions } } },
});
