// npm run translations:import <file>: takes a translator's spreadsheet back in.
import { ProblemError } from '@/lib/source/errors';
import { main, readArguments } from '../support/main';
import { importSheets } from './import-sheets';

const USAGE = 'Write, for example: npm run translations:import translations.xlsx';

await main(async () => {
  const options = { 'skip-conflicts': { type: 'boolean' } } as const;
  const { values, positionals } = readArguments({ options, allowPositionals: true }, USAGE);
  const [file, another] = positionals;
  if (!file || another) throw new ProblemError([{ file: 'The command', cause: 'It takes one file.', fix: USAGE }]);
  console.log(await importSheets(file, { skipConflicts: values['skip-conflicts'] }));
});
