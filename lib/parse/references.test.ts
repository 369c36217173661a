import { scratchSite } from '@/e2e/support/scratch-site';
import { getBookingSetup } from '@/lib/booking/setup';
import { checkSnapshot } from '@/lib/check';
import { announcementContent } from '@/lib/model/content-types/announcement';
import { offerContent } from '@/lib/model/content-types/offers';
import { getRouteTable } from '@/lib/routing/routes';
import { find, getContent, list } from '@/lib/source/content';
import { readSnapshot } from '@/lib/source/read-snapshot';
import { toJsonSchema } from './json-schema';

let site: ReturnType<typeof scratchSite>;
beforeEach(() => {
  site = scratchSite('resort');
  site.set('content/offers/hamam-days.json', 'rooms', ['room_details_4', 'room_details_1', 'room_details_2']);
  site.set('content/announcement.json', 'offer', 'hamam-days');
});
afterEach(() => site.discard());

const switchOff = (...names: string[]) => names.forEach((name) => site.set(`content/${name}.json`, 'enabled', false));

/** The files that are said to have left the site with others. */
function dependants() {
  const { errors, warnings } = checkSnapshot(readSnapshot());
  expect(errors).toEqual([]);
  return warnings.filter(({ code }) => code === 'dependenciesUnpublished').map(({ file, path }) => `${file} ${path}`);
}

test('an offer loses the rooms that are off, and the site is not given their ids', () => {
  switchOff('rooms/room_details_4', 'rooms/room_details_2');
  expect(dependants()).toEqual([]);
  expect(list(offerContent).find(({ id }) => id === 'hamam-days').rooms).toEqual(['room_details_1']);
  const given = [getContent().entries.map(({ data }) => data), getBookingSetup('en'), getRouteTable()];
  expect(JSON.stringify(given)).not.toMatch(/room_details_[24]/);
});

test('an offer whose rooms are all off leaves the site, and so does its announcement', () => {
  switchOff('rooms/room_details_4', 'rooms/room_details_1', 'rooms/room_details_2');
  expect(dependants().sort()).toEqual(['content/announcement.json offer', 'content/offers/hamam-days.json rooms']);
  expect(list(offerContent).map(({ id }) => id)).not.toContain('hamam-days');
  expect(find(announcementContent)).toBeUndefined();
});

test('an announcement leaves the site with its offer', () => {
  expect(find(announcementContent)).toBeDefined();
  switchOff('offers/hamam-days');
  expect(dependants()).toEqual(['content/announcement.json offer']);
  expect(find(announcementContent)).toBeUndefined();
});

test('a misspelt id beside one that is off is still an error, at its own place', () => {
  site.set('content/offers/hamam-days.json', 'rooms', ['room_details_4', 'room_detail_1']);
  switchOff('rooms/room_details_4');
  expect(checkSnapshot(readSnapshot()).errors).toMatchObject([{ code: 'unknownId', path: ['rooms', 1] }]);
});

test('any one entry can be switched off while a former address and a text lead to every page', () => {
  const { paths } = getRouteTable();
  const former = paths.map((path, index) => ({ from: `/old-${index}.php`, to: `/en/${path}` }));
  site.set('content/site.json', 'formerAddresses', former);
  site.replace('content/documents/kvkk/en.md', /$/, `\n${paths.map((path) => `[a](/${path})`).join(' ')}\n`);
  const snapshot = readSnapshot();
  const switchable = getContent().entries.filter(
    ({ contentType }) => toJsonSchema(contentType.schema).properties.enabled,
  );
  expect(switchable.length).toBeGreaterThan(20);
  for (const { file } of switchable) {
    const text = snapshot.texts.get(file);
    const off = file.endsWith('.json')
      ? JSON.stringify({ ...JSON.parse(text), enabled: false })
      : text.replace('---\n', '---\nenabled: false\n');
    const { errors, content } = checkSnapshot({ ...snapshot, texts: new Map([...snapshot.texts, [file, off]]) });
    expect([file, errors]).toEqual([file, []]);
    expect(content.withheld.map(({ entry }) => entry.file)).toContain(file);
  }
}, 120_000);
