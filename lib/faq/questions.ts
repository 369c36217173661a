import type { Words } from '@/lib/model/fields';
import { faqKind, questionsOf, type Question } from '@/lib/model/kinds/faq';
import { partOf } from '@/lib/routing/parts';
import { hasPage } from '@/lib/routing/routes';
import { find, getContent } from '@/lib/source/content';

export interface QuestionGroup {
  anchor: string;
  /** The questions that name no group have none. */
  name?: Words;
  questions: Question[];
}

/** Those on one page of /faq. */
export const getQuestions = (part?: number): Question[] => partOf(questionsOf(getContent()), 'faq', part);

export function pricingQuestions(): Question[] {
  const questions = find(faqKind)?.questions.filter(({ onPricingPage }) => onPricingPage) ?? [];
  return hasPage('faq') ? partOf(questions, 'faq') : questions;
}

/** In the hotel's order, without the empty ones. */
export function questionGroups(part?: number): QuestionGroup[] {
  const of = (id?: string): Question[] => getQuestions(part).filter(({ group }) => group === id);
  return [
    ...(find(faqKind)?.groups ?? []).map(({ id, name }) => ({ anchor: `group-${id}`, name, questions: of(id) })),
    { anchor: 'questions', questions: of(undefined) },
  ].filter(({ questions }) => questions.length > 0);
}
