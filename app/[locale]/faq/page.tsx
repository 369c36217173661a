import { QuestionGroups } from '@/components/faq/question-groups';
import { definePage } from '@/components/layout/define-page';
import { getQuestions } from '@/lib/faq/questions';
import { faqThings } from '@/lib/faq/structured-data';

const { generateMetadata, Page } = definePage('faq', {
  details: (locale, _, { part }) => ({ things: faqThings(locale, getQuestions(part)) }),
  body: ({ route }) => <QuestionGroups part={route.part} />,
});

export { generateMetadata, Page as default };
