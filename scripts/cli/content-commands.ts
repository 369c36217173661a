import type { Command } from 'commander';
import { loadSettings } from '../support/main';

/** The commands that only read or write the hotel's files. */
export function addContentCommands(program: Command): void {
  const add = (name: string): Command => program.command(name).hook('preAction', loadSettings);

  program.commandsGroup('Content:');
  add('check')
    .description('Report every error in the content and settings, with its fix')
    .action(async () => {
      const { checkContent } = await import('../check/content');
      await checkContent();
    });

  add('check:launch')
    .description('List what is still a sample or not connected, and fail until nothing is')
    .argument('[names...]', 'the codes or files of the texts to confirm')
    .option('--confirm', 'record that these sample texts are also true of your hotel')
    .action(async (names: string[], options) => {
      const { confirmSampleTexts, printLaunchList } = await import('../check/launch');
      // Without "--" before it, npm keeps the flag for itself and passes on only the names.
      if (options.confirm || names.length > 0) await confirmSampleTexts(names);
      else await printLaunchList();
    });

  add('booking:links')
    .description('Print links with which to test the booking engine')
    .option('--checkin <day>', 'the day of arrival, such as 2027-01-14 (default: in 30 days)')
    .option('--promo <code>', 'a promotion code to test')
    .action(async (options) => {
      const { printBookingLinks } = await import('../booking/links');
      await printBookingLinks(options);
    });

  add('translations:export')
    .description('Write the site’s texts to a spreadsheet for translators')
    .argument('[languages...]', 'the languages to translate into, such as de ru (default: all)')
    .option('--todo', 'only the texts that are missing or out of date')
    .option('--out <file>', 'the file to write', 'translations.xlsx')
    .action(async (languages: string[], options) => {
      const { exportSheets } = await import('../translations/export-sheets');
      console.log(await exportSheets(options.out, { languages, todo: options.todo }));
    });

  add('translations:import')
    .description('Read a translator’s spreadsheet back into the site')
    .argument('<file>', 'the spreadsheet')
    .option('--skip-conflicts', 'keep the site’s text where it has changed since the export')
    .action(async (file: string, options) => {
      const { importSheets } = await import('../translations/import-sheets');
      console.log(await importSheets(file, options));
    });

  // This runs after every install, which a wrong setting must not stop.
  program
    .command('schemas')
    .description('Write content/schemas/, from which text editors complete the JSON files')
    .action(async () => {
      const { writeSchemas } = await import('./schemas');
      writeSchemas();
    });
}
