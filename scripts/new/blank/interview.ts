import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import { faultOf, suggestion, tidy, type Answers, type Flag } from './answers';
import { QUESTIONS } from './questions.mjs';

interface Terminal {
  input: Readable & { isTTY?: boolean };
  output: Writable;
}

const FLAGS = Object.keys(QUESTIONS) as Flag[];
const isOptional = (flag: Flag): boolean => 'optional' in QUESTIONS[flag];

function refuse(faults: string[]): void {
  if (faults.length > 0) throw new Error(`${faults.join('\n')}\nNothing was changed.`);
}

function checkFlags(flags: Partial<Answers>): Partial<Answers> {
  const given = FLAGS.flatMap((flag) => (flags[flag] === undefined ? [] : [[flag, tidy(flag, flags[flag])] as const]));
  refuse(
    given.flatMap(([flag, answer]) => {
      const fault = answer ? faultOf(flag, answer) : !isOptional(flag) && 'This cannot be empty.';
      return fault ? `--${flag} "${answer}": ${fault}` : [];
    }),
  );
  return Object.fromEntries(given);
}

/** Takes the flags, and asks for the rest. With nobody to ask, as in a script, suggestions are taken. */
export async function interview(
  flags: Partial<Answers>,
  { input, output }: Terminal = { input: process.stdin, output: process.stdout },
): Promise<Answers> {
  const answers = checkFlags(flags);
  const fallbackOf = (flag: Flag): string | undefined =>
    suggestion(flag, answers) ?? (isOptional(flag) ? '' : undefined);
  const terminal = createInterface({ input, output });
  const lines = terminal[Symbol.asyncIterator]();

  async function ask(flag: Flag): Promise<string | undefined> {
    const fallback = fallbackOf(flag);
    const hint = fallback === undefined ? '' : ` [${fallback || 'Enter to skip'}]`;
    terminal.setPrompt(`${QUESTIONS[flag].ask}${hint}: `);
    terminal.prompt();
    const { done, value } = await lines.next();
    if (done) throw new Error('\nNothing was changed.');
    const answer = tidy(flag, value) || fallback;
    const fault = answer === undefined ? 'The site needs this.' : answer && faultOf(flag, answer);
    if (!fault) return answer;
    output.write(`  ${fault}\n`);
    return ask(flag);
  }

  try {
    for (const flag of FLAGS) answers[flag] ??= input.isTTY ? await ask(flag) : fallbackOf(flag);
  } finally {
    terminal.close();
  }
  refuse(
    FLAGS.filter((flag) => answers[flag] === undefined).map((flag) => `--${flag} is missing: ${QUESTIONS[flag].ask}.`),
  );
  return answers as Answers;
}
