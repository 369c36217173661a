import { existsSync, readFileSync } from 'node:fs';
import nextEnv from '@next/env';
import { parse } from 'jsonc-parser';
import { DiagnosticError, catchDiagnostics } from '@/lib/source/errors';
import { getSettings } from '@/lib/source/settings';
import { PACKAGE_NAME, readProductManifest } from '../new/manifest';
import { assertSeparateFolders } from './folders';

/** A failure that its message explains in full, and that has no file to point to. */
export class CommandError extends Error {}

function warnIfInstallIsStale(): void {
  if (!existsSync('package-lock.json')) return;
  const pinned = parse(readFileSync('package-lock.json', 'utf8'))?.packages?.[`node_modules/${PACKAGE_NAME}`]?.version;
  const { version } = readProductManifest();
  if (!pinned || pinned === version) return;
  console.warn(`Warning: This site needs ${PACKAGE_NAME} ${pinned}, but ${version} is installed. Run "npm install".\n`);
}

/** Reads .env as Next does. Other wrong settings are left for the command to report with whatever else it finds. */
export function loadSettings(): void {
  nextEnv.loadEnvConfig(process.cwd());
  const { value: settings } = catchDiagnostics(getSettings);
  if (!settings) return;
  if (!existsSync(settings.contentDir)) {
    throw new CommandError(
      `There is no site here: ${settings.contentDir} does not exist. Run this in the site’s folder.`,
    );
  }
  assertSeparateFolders(settings);
  warnIfInstallIsStale();
}

/** Runs a command. An error in the user's input is printed without a stack trace, and ends the process. */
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
