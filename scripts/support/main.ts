import { parseArgs, type ParseArgsConfig } from 'node:util';
import nextEnv from '@next/env';
import { ProblemError, attempt } from '@/lib/source/errors';
import { getSettings } from '@/lib/source/settings';
import { assertSeparateFolders } from './folders';

/** Runs a command with the settings of .env, as Next reads them. An operator's mistake prints with no stack trace. */
export async function main(command: () => unknown): Promise<void> {
  nextEnv.loadEnvConfig(process.cwd());
  try {
    // A wrong setting is for the command to tell, with whatever else it finds.
    const { value: settings } = attempt(getSettings);
    if (settings) assertSeparateFolders(settings);
    await command();
  } catch (error) {
    if (!(error instanceof ProblemError)) throw error;
    console.error(`\n${error.message}\n`);
    process.exit(1);
  }
}

/** A command's flags and arguments. A wrong one is an operator's mistake, and is answered with the usage. */
export function readArguments<Config extends ParseArgsConfig>(
  config: Config,
  usage: string,
): ReturnType<typeof parseArgs<Config>> {
  try {
    return parseArgs(config);
  } catch (error) {
    throw new ProblemError([{ file: 'The command', cause: (error as Error).message, fix: usage }]);
  }
}
