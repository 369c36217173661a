import { scratchSite } from '@/e2e/support/scratch-site';
import { offerContent } from '@/lib/model/content-types/offers';
import { roomContent } from '@/lib/model/content-types/rooms';
import { LIST_LIMITS } from '@/lib/model/limits';
import { readSnapshot } from '@/lib/source/read-snapshot';
import { checkSnapshot } from '.';
import { formatDiagnostic } from './format-diagnostic';

let site: ReturnType<typeof scratchSite>;
beforeEach(() => (site = scratchSite('resort')));
afterEach(() => site.discard());

test.each([
  ['rooms', 'room_details_1', roomContent],
  ['offers', 'hamam-days', offerContent],
])('one more than the limit of %s is a warning, and nothing is left out', (folder, original, contentType) => {
  const limit = LIST_LIMITS[folder];
  const entry = JSON.parse(site.read(`content/${folder}/${original}.json`));
  const copy = JSON.stringify({ ...entry, album: { folder: `${folder}/${original}`, ...entry.album } });
  const check = () => checkSnapshot(readSnapshot());
  const tooMany = ({ warnings }) => warnings.filter(({ code }) => code.startsWith('tooMany'));

  for (let count = check().content.list(contentType).length; count < limit; count++) {
    site.write(`content/${folder}/copy-${count}.json`, copy);
  }
  expect(tooMany(check())).toEqual([]);

  site.write(`content/${folder}/extra.json`, copy);
  const result = check();
  expect(result.errors).toEqual([]);
  expect(result.content.list(contentType)).toHaveLength(limit + 1);
  expect(tooMany(result).map((warning) => formatDiagnostic(warning).cause)).toEqual([
    expect.stringMatching(`${limit + 1} .* more than ${limit} `),
  ]);
});
