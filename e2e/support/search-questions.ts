// Scores the search on the model-written questions in e2e/fixtures/search-questions.
import { readFileSync } from 'node:fs';
import { createSearch } from '@/lib/search/engine';
import type { SearchIndex } from '@/lib/search/types';

export interface Question {
  language: string;
  question: string;
  /** A phrase from each place on the site that answers it. */
  answers: string[];
}

const normalize = (text: string) => text.replaceAll('\u00ad', '').replace(/\s+/g, ' ');

/** Asks each question. `rank` is the position of the first result whose section has an answer, or 0 if none has. */
export async function askQuestions(file: string, readIndex: (language: string) => SearchIndex) {
  const questions: Question[] = JSON.parse(readFileSync(`e2e/fixtures/search-questions/${file}.json`, 'utf8'));
  const outcomes = [];
  for (const language of new Set(questions.map((item) => item.language))) {
    const search = await createSearch(readIndex(language));
    for (const item of questions.filter((other) => other.language === language)) {
      const results = search.findAnswers(item.question) ?? [];
      const hasAnswer = (...texts) =>
        item.answers.some((answer) => normalize(texts.join(' ')).includes(normalize(answer)));
      const rank = 1 + results.findIndex(({ section }) => hasAnswer(section.label, section.title, section.text));
      const shown = results.slice(0, 3).map(({ section, getExcerpt }) => [
        section.title,
        getExcerpt()
          .map(({ text }) => text)
          .join(''),
      ]);
      outcomes.push({ ...item, results, rank, isInExcerpt: shown.some((texts) => hasAnswer(...texts)) });
    }
  }
  return outcomes;
}

/** The share of a hotel's held-out questions whose answer is among the first three results. */
export async function scoreHeldOutQuestions(hotel: string, readIndex: (language: string) => SearchIndex) {
  const outcomes = await askQuestions(`${hotel}.held-out`, readIndex);
  const answered = outcomes.filter(({ rank }) => rank >= 1 && rank <= 3).length;
  console.log(`${hotel}: ${answered} of ${outcomes.length} held-out questions are answered in the first three results`);
  return answered / outcomes.length;
}
