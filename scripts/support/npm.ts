import type { SpawnOptions } from 'node:child_process';
import { fail } from '@/lib/source/errors';
import { captureOutput, startChild, succeeds } from './child-process';

async function run(args: string[], options: SpawnOptions): Promise<void> {
  // On Windows npm is a batch file, which only a shell can start.
  const child =
    process.platform === 'win32'
      ? startChild(`npm "${args.join('" "')}"`, [], { ...options, shell: true })
      : startChild('npm', args, options);
  const getOutput = captureOutput(child);
  if (await succeeds(child)) return;
  const cause = getOutput() || 'It failed. See its output above.';
  fail(`npm ${args[0]}`, cause, 'Fix that, and try again.');
}

/** Runs npm in the site's folder and shows its output. It throws if npm fails. */
export function npm(...args: string[]): Promise<void> {
  return run(args, { stdio: 'inherit' });
}

/** Runs npm in any folder without showing its output. If npm fails, the error includes that output. */
export function runNpm(args: string[], cwd: string): Promise<void> {
  return run(args, { cwd, stdio: ['ignore', 'pipe', 'pipe'] });
}
