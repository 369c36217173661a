import { QuestionGroups } from '@/components/faq/question-groups';
import { getQuestions } from '@/lib/faq/questions';
import { faqThings } from '@/lib/faq/structured-data';
import { defineReplaceablePage } from '../own-page';

const { generateMetadata, Page } = defineReplaceablePage('faq', {
  details: (locale, _, { part }) => ({ things: faqThings(locale, getQuestions(part)) }),
  body: ({ route }) => <QuestionGroups part={route.part} />,
});

export { generateMetadata, Page as default };
