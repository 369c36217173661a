import nextEnv from '@next/env';
import { DiagnosticError, catchDiagnostics } from '@/lib/source/errors';
import { getSettings } from '@/lib/source/settings';
import { assertSeparateFolders } from './folders';

/** A failure that its message explains in full, and that has no file to point to. */
export class CommandError extends Error {}

/** Reads .env as Next does. Other wrong settings are left for the command to report with whatever else it finds. */
export function loadSettings(): void {
  nextEnv.loadEnvConfig(process.cwd());
  const { value: settings } = catchDiagnostics(getSettings);
  if (settings) assertSeparateFolders(settings);
}

/** Runs a command. A user's mistake is printed without a stack trace, and ends the process. */
export async function reportErrors(command: () => unknown): Promise<void> {
  try {
    await command();
  } catch (error) {
    if (!(error instanceof DiagnosticError || error instanceof CommandError)) throw error;
    console.error(`\n${error.message}\n`);
    process.exit(1);
  }
}

/** Runs a script that is not part of the CLI, such as a benchmark, in the same way as a command. */
export function main(script: () => unknown): Promise<void> {
  return reportErrors(() => {
    loadSettings();
    return script();
  });
}
