import type { Words } from '@/lib/model/fields';
import { faqKind, questionsOf, type Question } from '@/lib/model/kinds/faq';
import { partOf } from '@/lib/routing/parts';
import { hasPage } from '@/lib/routing/routes';
import { find, getContent } from '@/lib/source/content';

export interface QuestionGroup {
  anchor: string;
  /** Undefined for the questions that belong to no group. */
  name?: Words;
  questions: Question[];
}

/** The questions on one page of /faq. */
export const getQuestions = (part?: number): Question[] => partOf(questionsOf(getContent()), 'faq', part);

/** The questions on the pricing page. If there is an FAQ page, they are limited to one page's worth. */
export function pricingQuestions(): Question[] {
  const questions = find(faqKind)?.questions.filter(({ onPricingPage }) => onPricingPage) ?? [];
  return hasPage('faq') ? partOf(questions, 'faq') : questions;
}

/** The groups that have questions on this page, in the hotel's order. Ungrouped questions come last. */
export function questionGroups(part?: number): QuestionGroup[] {
  const inGroup = (id?: string): Question[] => getQuestions(part).filter(({ group }) => group === id);
  return [
    ...(find(faqKind)?.groups ?? []).map(({ id, name }) => ({ anchor: `group-${id}`, name, questions: inGroup(id) })),
    { anchor: 'questions', questions: inGroup(undefined) },
  ].filter(({ questions }) => questions.length > 0);
}
