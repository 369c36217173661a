// npm run words <language> [file]: hands out the interface words that an added language lacks, or takes them back in.
import { main } from '../support/main';
import { handOut, takeIn } from './translation-file';

await main(() => {
  const [language = '', file] = process.argv.slice(2);
  console.log(file ? takeIn(language, file) : handOut(language, `translate-${language}.json`));
});
