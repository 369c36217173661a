import { execFileSync } from 'node:child_process';
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { getSettings } from '@/lib/source/settings';
import { listFiles } from '../support/files';
import { selectHotel } from './hotels';
import { printTimes, repeat, time } from './statistics';

const TARGET_MS = 1500;

function measure(runs: number): Promise<number[]> {
  return repeat(runs, () => time(() => execFileSync('npm', ['run', 'check'], { stdio: 'pipe' })));
}

export async function timeCheck(runs: number): Promise<void> {
  printTimes('npm run check', await measure(runs), TARGET_MS);
}

function writeQuestions(contentDir: string, count: number): void {
  const file = path.join(contentDir, 'faq.json');
  const faq = JSON.parse(readFileSync(file, 'utf8'));
  const more = Array.from({ length: count }, (_, index) => ({
    ...faq.questions[index % faq.questions.length],
    id: `question-${index}`,
  }));
  writeFileSync(file, JSON.stringify({ ...faq, questions: [...faq.questions, ...more] }));
}

/** Lengthens each language of one post. */
function writeNumberedLists(contentDir: string, count: number): void {
  const files = listFiles(path.join(contentDir, 'blog')).filter((file) => file.endsWith('.md'));
  const items = [1, 2, 3, 4, 5].map((number) => `${number}. Take lift ${number} to the top`).join('\n');
  for (const file of files.filter((name) => path.dirname(name) === path.dirname(files[0] ?? ''))) {
    appendFileSync(path.join(contentDir, 'blog', file), `\nAnother day.\n\n${items}\n`.repeat(count));
  }
}

/** If the check is linear, twice the input adds twice as much to the sample's time. */
export async function timeCheckGrowth(runs: number): Promise<void> {
  console.log('\n== The check of the sample, with more of one thing');
  for (const [name, write] of Object.entries({ questions: writeQuestions, 'numbered lists': writeNumberedLists })) {
    for (const count of [400, 800]) {
      selectHotel('sample', 'chalet', `${count} ${name}`);
      write(getSettings().contentDir, count);
      printTimes(`${count} ${name}`, await measure(runs));
    }
  }
}
