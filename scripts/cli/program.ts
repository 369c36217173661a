// The `karcam-site` command line. Each action imports its code when it runs, so that the others start fast.
import { Command } from 'commander';
import { resolveManualPaths } from '@/lib/source/product-root';
import { PACKAGE_NAME, readProductManifest } from '../new/manifest';
import { exitOnSignals } from '../support/child-process';
import { reportErrors } from '../support/main';
import { addBuildCommands } from './build-commands';
import { addContentCommands } from './content-commands';
import { addProjectCommands } from './project-commands';

export async function runProgram(): Promise<void> {
  const program = new Command(PACKAGE_NAME)
    .description('Builds, checks, edits and deploys a hotel’s website. Run it in the site’s folder.')
    .version(readProductManifest().version ?? '')
    .configureHelp({ subcommandTerm: (command) => [command.name(), ...command.aliases()].join(', ') })
    .configureOutput({ writeOut: (help) => process.stdout.write(resolveManualPaths(help)) })
    .showHelpAfterError('Add --help to see how it is used.')
    .addHelpText('after', '\nSettings are read from .env and the environment: see .env.example.');
  addBuildCommands(program);
  addContentCommands(program);
  addProjectCommands(program);
  exitOnSignals();
  await reportErrors(() => program.parseAsync());
}
