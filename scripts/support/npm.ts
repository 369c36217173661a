import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { ProblemError } from '@/lib/source/errors';

/** Runs npm in a folder without showing its output. If it fails, the error includes that output. */
export async function runNpm(args: string[], cwd: string): Promise<void> {
  // On Windows npm is a batch file, which only a shell can start.
  const shell = process.platform === 'win32';
  try {
    await promisify(execFile)('npm', shell ? args.map((arg) => `"${arg}"`) : args, { cwd, shell });
  } catch (error) {
    const cause = (error as Error).message.trim();
    throw new ProblemError([{ file: `npm ${args[0]}`, cause, fix: 'Fix what npm reports, and try again.' }]);
  }
}
