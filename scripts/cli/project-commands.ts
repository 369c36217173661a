import { InvalidArgumentError, Option, type Command } from 'commander';
import { QUESTIONS } from '../new/blank/questions';

const SOURCE_HELP = 'the package file, or git URL with its commit, to depend on (default: where this one came from)';

/** A shell drops an unquoted `#8a1c2b`, and the next flag would then be taken for the value. */
function rejectFlagAsValue(value: string): string {
  if (value.startsWith('--')) throw new InvalidArgumentError('It needs a value. Put a colour in quotation marks.');
  return value;
}

/** The commands that take a site's folder as their argument. */
export function addProjectCommands(program: Command): void {
  program.commandsGroup('Starting and upgrading:');
  const answerOptions = Object.entries(QUESTIONS).map(([flag, { ask }]) =>
    new Option(`--${flag} <value>`, ask).argParser(rejectFlagAsValue).helpGroup('Answers for --blank:'),
  );
  const newCommand = program
    .command('new')
    .description('Create a site, with the sample hotel or blank')
    .argument('<folder>', 'a new or empty folder')
    .option('--blank', 'leave out the sample, and ask for the answers that no flag gives')
    .option('--source <package>', SOURCE_HELP)
    .action(async (folder: string, options) => {
      const { createSite } = await import('../new/create-site');
      const given = answerOptions.filter((option) => option.attributeName() in options);
      const answers = Object.fromEntries(given.map((option) => [option.name(), options[option.attributeName()]]));
      await createSite(folder, { blank: options.blank, source: options.source, answers });
    });
  for (const option of answerOptions) newCommand.addOption(option);

  program
    .command('upgrade')
    .description('Bring a site to this release, and migrate its files')
    .argument('<folder>', 'the site’s folder')
    .option('--dry-run', 'list what would change, and change nothing')
    .option('--undo', 'take the last upgrade back')
    .option('--source <package>', SOURCE_HELP)
    .action(async (folder: string, options) => {
      const { upgrade } = await import('../upgrade/upgrade');
      await upgrade(folder, options);
    });
}
