// npm run translations:export: writes the site's texts to a spreadsheet for translators.
import { main, readArguments } from '../support/main';
import { exportSheets } from './export-sheets';

const USAGE = 'Write, for example: npm run translations:export -- de ru --todo --out translations.xlsx';

await main(async () => {
  const options = { todo: { type: 'boolean' }, out: { type: 'string' } } as const;
  const { values, positionals } = readArguments({ options, allowPositionals: true }, USAGE);
  console.log(await exportSheets(values.out ?? 'translations.xlsx', { languages: positionals, todo: values.todo }));
});
