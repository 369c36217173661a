// Shows that long work is going on: animated on a terminal, and as a few plain lines in a log.
import { isCI, progress, spinner } from '@clack/prompts';

const LOG_INTERVAL_MS = 15_000;
const INTERRUPTED_EXIT_CODE = 130;

/** Reports that one more item is done. */
type Advance = () => void;

async function showInLog<T>(label: string, work: (advance: Advance) => Promise<T>, total?: number): Promise<T> {
  let done = 0;
  const print = (): void => console.log(total ? `${label}: ${done} of ${total}` : `${label}…`);
  print();
  const timer = total ? setInterval(print, LOG_INTERVAL_MS) : undefined;
  try {
    return await work(() => done++);
  } finally {
    clearInterval(timer);
  }
}

async function showOnTerminal<T>(label: string, work: (advance: Advance) => Promise<T>, total?: number): Promise<T> {
  const options = { indicator: 'timer', withGuide: false } as const;
  const bar = total ? progress({ ...options, max: total }) : undefined;
  const indicator = bar ?? spinner(options);
  // On Ctrl+C clack exits with code 0, after which `npm run build && deploy` would go on.
  const markInterrupted = (): number | string => (process.exitCode ||= INTERRUPTED_EXIT_CODE);
  process.once('exit', markInterrupted);
  let done = 0;
  indicator.start(label);
  try {
    const result = await work(() => bar?.advance(1, `${label}: ${++done} of ${total}`));
    indicator.stop(label);
    return result;
  } catch (error) {
    indicator.error(label);
    throw error;
  } finally {
    process.off('exit', markInterrupted);
  }
}

/** Runs `work` under a label. With a `total`, it also shows how many items `work` has reported as done. */
export function withProgress<T>(label: string, work: (advance: Advance) => Promise<T>, total?: number): Promise<T> {
  if (total === 0) return work(() => {});
  const isTerminal = process.stdin.isTTY && process.stdout.isTTY && !isCI();
  return isTerminal ? showOnTerminal(label, work, total) : showInLog(label, work, total);
}
