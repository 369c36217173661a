import { spawnSync } from 'node:child_process';
import { ProblemError } from '@/lib/source/errors';

/** Runs npm to its end, and throws if it fails. */
export function npm(...args: string[]): void {
  // On Windows npm is a batch file.
  const { status, error } = spawnSync('npm', args, { stdio: 'inherit', shell: process.platform === 'win32' });
  if (status === 0) return;
  const cause = error?.message ?? 'It failed, and has said why above.';
  throw new ProblemError([{ file: `npm ${args.join(' ')}`, cause, fix: 'Put that right, and publish again.' }]);
}
