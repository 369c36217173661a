import { readFileSync } from 'node:fs';
import { listFiles } from '@/scripts/support/files';
import { textOf } from '../support/pages';
import { mustRun } from '../support/project';
import { foldersOf, NO_SETTINGS, SITES } from '../support/sites';
import { expect, test } from '../support/test';

const HOTEL = 'e2e/fixtures/format-1';
const SETTINGS = { ...NO_SETTINGS, ...foldersOf(HOTEL), OUT_DIR: '.cache/e2e/format-1' };

/** The pages that release 1.0.0 built of this hotel, and the hotel's own words that it put on them. */
const released: Record<string, string[]> = JSON.parse(readFileSync(`${HOTEL}/released-pages.json`, 'utf8'));
const hotelFiles = () => listFiles(HOTEL).map((file) => [file, readFileSync(`${HOTEL}/${file}`, 'base64')]);

test.afterAll(() => Object.assign(process.env, SITES.sample));

test('a format 1 hotel checks and builds as it is, with the pages and words that it had', () => {
  test.setTimeout(10 * 60_000);
  const before = hotelFiles();
  expect(mustRun('.', 'npm run check', SETTINGS)).toContain('Found no errors and no warnings.');
  mustRun('.', 'npm run build', SETTINGS);
  expect(hotelFiles()).toEqual(before);

  Object.assign(process.env, SETTINGS);
  const pages = listFiles(SETTINGS.OUT_DIR).filter((file) => /^(tr|en|de|ru)\b.*\.html$/.test(file));
  expect(pages).toEqual(
    Object.keys(released)
      .map((href) => `${href.slice(1)}.html`)
      .sort(),
  );
  const lost = Object.entries(released).flatMap(([href, phrases]) => {
    // The comparison of rooms, which release 1.0.0 also had on Find Room, is on the room list alone.
    const text = textOf(href) + (href.endsWith('/find_room') ? textOf(href.replace('find_room', 'room')) : '');
    return phrases.filter((phrase) => !text.includes(phrase)).map((phrase) => `${href}: ${phrase}`);
  });
  expect(lost).toEqual([]);
});
