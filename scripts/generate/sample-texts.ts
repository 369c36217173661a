// npm run sample-texts: adds the sample's texts to those that check:launch knows. Run it after editing the sample.
import { writeFileSync } from 'node:fs';
import { SAMPLE_IDS, hotelTexts } from '@/lib/check/sample-texts';
import { groupBy } from '@/lib/model/values';
import { getAllContent, getHotel } from '@/lib/source/content';
import { fail } from '@/lib/source/errors';
import { main } from '../support/main';

const TABLE = 'lib/check/sample-texts.json';

await main(() => {
  if (getHotel().name !== 'Karçam Chalet' || !getHotel().sample) {
    const cause = 'This content is not the sample, and its texts would be listed as the sample’s.';
    fail(TABLE, cause, 'A hotel has no need of this command. Nothing was changed.');
  }
  // Ids are never removed, because a hotel may have started from any release.
  const ids = [...new Set([...SAMPLE_IDS, ...hotelTexts(getAllContent()).map(({ id }) => id)])].sort();
  // Ids with the same first two characters share a line, which keeps the file and its diffs short.
  const rows = groupBy(ids, (id) => id.slice(0, 2)).map((row) => row.join(' '));
  writeFileSync(TABLE, `${JSON.stringify(rows, null, 2)}\n`);
  console.log(`${TABLE} knows ${ids.length} texts, ${ids.length - SAMPLE_IDS.size} of them new.`);
});
